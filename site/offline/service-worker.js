// Keeps one whole release of the site, and answers from it with or without a network.
// Of the translations it keeps those that were used, and English to fall back on.
// A new release is stored beside it, and waits until no open page could still need the old one.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LOOKS = 5;
const LOOK_INTERVAL_MS = 60;
const SCOPE = worker.registration.scope;
// One origin may hold several copies of the site, each in its own folder.
const CACHE_PREFIX = `minestone ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/**
 * Fails unless the host has exactly this release's file, as it does not half-way through an upload.
 * @param {string} path
 */
function download(path) {
  const bytes = RELEASE.digests[path].replace(/../g, (hex) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return fetch(SCOPE + path, { cache: "no-cache", integrity: `sha256-${btoa(bytes)}` });
}

/** @param {string} path */
const languageOf = (path) => path.match(/(?:^|\/)locales\/([^/]+)\//)?.[1];

/** What few browsers need, such as a worker without `simd128`, is stored when first used. @param {string} path */
const isSpare = (path) => /-worker-plain|^art\/preview-|\.keys$/.test(path);

/** Stores all of the files or none. @param {string[]} paths */
async function store(paths) {
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(SCOPE + path, responses[index])));
}

/** A file that is there once its language is stored. @param {string} language */
const markOf = (language) => `${SCOPE}locales/${language}/site.json`;

async function storeRelease() {
  const paths = [];
  for (const path of Object.keys(RELEASE.digests)) {
    if (isSpare(path)) continue;
    const language = languageOf(path) ?? "en";
    if (language === "en" || (await caches.match(markOf(language)))) paths.push(path);
  }
  await store(paths);
}

/** @type {Promise<unknown>} */
let storingLanguage = Promise.resolve();

/** @param {string} language */
async function storeLanguage(language) {
  if (await caches.match(markOf(language), { cacheName: CACHE })) return;
  await store(Object.keys(RELEASE.digests).filter((path) => languageOf(path) === language));
}

async function dropOlderReleases() {
  const names = await caches.keys();
  // A release that is still arriving is newer than this one: caches are listed oldest first.
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) {
    if (name.startsWith(CACHE_PREFIX)) await caches.delete(name);
  }
}

async function takeOver() {
  await dropOlderReleases();
  await storingLanguage;
  await worker.clients.claim();
}

/** @param {string} path */
async function answer(path) {
  const stored = () => caches.match(SCOPE + path, { cacheName: CACHE });
  if (isSpare(path) && !(await stored())) await store([path]).catch(() => {});
  return (await stored()) ?? fetch(SCOPE + path);
}

/**
 * A page that has only just opened asks for this. Any other page might be in mid-game.
 * @param {MessagePort} reply
 */
async function takeOverIfAlone(reply) {
  // The page that a reload has replaced can stay on the list for a moment.
  for (let looks = 0; looks < LOOKS; looks++) {
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (pages.filter((page) => page.url.startsWith(SCOPE)).length === 1) return worker.skipWaiting();
    await new Promise((later) => setTimeout(later, LOOK_INTERVAL_MS));
  }
  reply.postMessage("not alone");
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.ports.length) return event.waitUntil(takeOverIfAlone(event.ports[0]));
  // Without a network, the next page that is in this language asks again.
  storingLanguage = storingLanguage.then(() => storeLanguage(event.data.language)).catch(() => {});
  event.waitUntil(storingLanguage);
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  // A browser runs `activate` only once, even if it was cut short.
  if (event.request.mode === "navigate") event.waitUntil(dropOlderReleases());
  const path = url
    .slice(SCOPE.length)
    .replace(/[?#].*/, "")
    .replace(/index\.html$/, "");
  if (Object.hasOwn(RELEASE.digests, path)) event.respondWith(answer(path));
  else if (Object.hasOwn(RELEASE.digests, `${path}/`)) {
    event.respondWith(Response.redirect(`${SCOPE}${path}/${new URL(url).search}`));
  }
});
