// The page on which one picks a game's options, tries the result and copies its snippet.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const form = /** @type {HTMLFormElement} */ (find("form"));
const TYPING_MS = 600;
/** The choices that mean nothing once an attribute is given. */
const OVERRULES = { position: ["preset"], layout: ["preset"], black: ["opponent"], white: ["opponent"] };

/** The element that the form describes. A field left empty keeps the game's default. */
function chosenElement() {
  const fields = new FormData(form);
  const element = document.createElement(`minestone-${fields.get("game")}`);
  for (const [name, value] of fields) {
    const text = String(value).trim();
    const isSwitch = form.querySelector(`[name="${name}"][type=checkbox]`);
    if (isSwitch || (name !== "game" && text)) element.setAttribute(name, text);
  }
  for (const [name, others] of Object.entries(OVERRULES)) {
    if (element.hasAttribute(name)) others.forEach((other) => element.removeAttribute(other));
  }
  return element;
}

/** The game itself says what is wrong, beside the form. @param {Element} element */
async function isSound(element) {
  await customElements.whenDefined(element.localName);
  await /** @type {Element & { ready: Promise<void> }} */ (element).ready.catch(() => {});
  return form.checkValidity() && !element.shadowRoot?.querySelector("[data-invalid]");
}

let checked = Promise.resolve(true);
let shown = "";
let typing = 0;

function update() {
  for (const fieldset of form.querySelectorAll("fieldset")) {
    fieldset.hidden = fieldset.disabled = fieldset.name !== new FormData(form).get("game");
  }
  const element = chosenElement();
  if (element.outerHTML === shown) return;
  shown = element.outerHTML;
  // The preview may be out of view, and must still be judged.
  const preview = /** @type {Element} */ (element.cloneNode());
  preview.removeAttribute("loading");
  find("#preview").replaceChildren(preview);
  // A child shows until the script has run, and so holds the room that the element will take.
  const reserved = getComputedStyle(preview).getPropertyValue("--reserved").trim();
  element.appendChild(document.createElement("span")).setAttribute("style", `display:block;padding-top:${reserved}`);
  const script = `<script type="module" src="${new URL("minestone.js", import.meta.url)}"></script>`;
  find("#snippet").textContent = `${script}\n${element.outerHTML.replaceAll('=""', "")}`;
  find("#copied").hidden = find("#selected").hidden = true;
  checked = isSound(preview);
  checked.then((is) => {
    if (!preview.isConnected) return;
    find("#snippet").hidden = !is;
    find("#broken").hidden = is;
    find("#copy").toggleAttribute("disabled", !is);
  });
}

async function copy() {
  if (!(await checked)) return;
  try {
    await navigator.clipboard.writeText(find("#snippet").textContent ?? "");
    find("#copied").hidden = false;
  } catch {
    // Plain HTTP has only the older way, which copies what is selected.
    getSelection()?.selectAllChildren(find("#snippet"));
    find(document.execCommand("copy") ? "#copied" : "#selected").hidden = false;
  }
}

form.addEventListener("change", update);
form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(update, TYPING_MS);
});
find("#copy").addEventListener("click", copy);
update();
