/** Language tags for `element`, the most wanted first. @param {Element} element */
export function languagesOf(element) {
  const tags = [element, element.parentElement?.closest("[lang]"), document.documentElement];
  return [...tags.map((holder) => holder?.getAttribute("lang") ?? ""), ...navigator.languages];
}
