// Registers the service worker. Only the site's own pages load this; an embedded game never does.

/** Past this, a page that asked for a waiting release is played as it is. */
const SWITCH_PATIENCE_MS = 3000;

/**
 * A reload alone never lets a waiting release in, so a page asks for it before play begins.
 * @param {ServiceWorker} release
 */
function switchTo(release) {
  const thaw = () => (document.body.inert = false);
  document.body.inert = true;
  setTimeout(thaw, SWITCH_PATIENCE_MS);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = thaw;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  release.postMessage("take over", [port2]);
}

/** A release that the last visit found may still be arriving. @param {ServiceWorker} release */
function switchIfUntouched(release) {
  const touched = new AbortController();
  for (const type of ["pointerdown", "keydown", "change"]) addEventListener(type, () => touched.abort(), { capture: true, once: true });
  release.addEventListener("statechange", () => release.state === "installed" && switchTo(release), { signal: touched.signal });
}

/** Storing the whole site must not compete with the first board for the network. */
async function firstBoard() {
  const game = /** @type {(Element & { ready: Promise<void> }) | null} */ (
    document.querySelector("[page]")
  );
  if (!game) return;
  await customElements.whenDefined(game.localName);
  await game.ready;
}

async function keepOffline() {
  const script = new URL("service-worker.js", import.meta.url);
  const registration = await navigator.serviceWorker.getRegistration();
  const { active, waiting, installing } = registration ?? {};
  if (active?.scriptURL === script.href && installing) switchIfUntouched(installing);
  else if (waiting?.scriptURL === script.href) switchTo(waiting);
  await firstBoard().catch(() => {});
  const registered = await navigator.serviceWorker.register(script);
  const picker = /** @type {HTMLSelectElement} */ (document.querySelector("#language"));
  const keepLanguage = () => {
    for (const release of [registered.installing, registered.waiting, registered.active]) {
      release?.postMessage({ language: picker.value });
    }
  };
  keepLanguage();
  // Left to itself a browser looks some time later, which a quick reload would miss.
  if (active) registered.update().catch(() => {});
  new MutationObserver(keepLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
}

// Plain HTTP and some private windows have no service workers. The site works without.
keepOffline().catch(() => {});
