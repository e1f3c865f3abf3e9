// Reloads the page after each build, and swaps in style sheets that are newer than their modules.
/* global BUILD */

const styles = new Map(BUILD.styles);
const { replaceSync } = CSSStyleSheet.prototype;
CSSStyleSheet.prototype.replaceSync = function (css) {
  replaceSync.call(this, styles.get(css) ?? css);
};

async function watch() {
  const response = await fetch(new URL("build.txt", import.meta.url)).catch(() => {});
  if (response?.ok && (await response.text()) !== BUILD.id) location.reload();
  else setTimeout(watch, 200);
}
watch();
export {};
