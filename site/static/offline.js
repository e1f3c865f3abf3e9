// Registers the service worker. Only the site's own pages load this; an embedded game never does.

/** Past this, a page that asked for a waiting release is played as it is. */
const SWITCH_PATIENCE_MS = 3000;

let isTouched = false;
for (const type of ["pointerdown", "keydown", "change"]) addEventListener(type, () => (isTouched = true), true);

/** Storing the whole site must not compete with the first board for the network. */
async function loaded() {
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  const game = /** @type {(Element & { ready: Promise<void> }) | null} */ (
    document.querySelector("[page]")
  );
  if (!game) return;
  await customElements.whenDefined(game.localName);
  await game.ready.catch(() => {});
}

/**
 * A reload alone never lets a new release in, so a page asks for it before play begins. A browser
 * retires the old worker only while that is idle, so the page leaves it alone meanwhile.
 * @param {ServiceWorker} release
 */
async function switchTo(release) {
  if (release.state === "installing") await new Promise((done) => (release.onstatechange = done));
  if (isTouched || release.state !== "installed") return;
  document.body.inert = true;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  const { port1, port2 } = new MessageChannel();
  release.postMessage("take over", [port2]);
  await new Promise((done) => setTimeout((port1.onmessage = done), SWITCH_PATIENCE_MS));
  document.body.inert = false;
}

async function keepOffline() {
  const script = new URL("service-worker.js", import.meta.url);
  const { active, waiting, installing } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const next = active?.scriptURL === script.href && (installing ?? waiting);
  await loaded();
  if (next) await switchTo(next);
  const registered = await navigator.serviceWorker.register(script);
  const picker = /** @type {HTMLSelectElement} */ (document.querySelector("#language"));
  const keepLanguage = () => {
    for (const release of [registered.installing, registered.waiting, registered.active]) {
      release?.postMessage({ language: picker.value });
    }
  };
  keepLanguage();
  new MutationObserver(keepLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
  // Left to itself a browser looks for a release some time later, which a quick reload would miss.
  if (active) await registered.update();
}

// Plain HTTP and some private windows have no service workers. The site works without.
keepOffline().catch(() => {});
