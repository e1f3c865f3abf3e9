// What opening a game page costs. The size gate and the load benchmark share it.
import { openGuest } from "./index.js";

export const GAMES = ["minesweeper", "gomoku"];
export const BUDGET_BYTES = 125_000;

/** Browsers fetch these when they please, so they always count. */
const UNTIMED_FILES = ["icon.svg", "manifest.webmanifest"];

function watch(tag) {
  window.layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) window.layoutShift += shift.value;
  }).observe({ type: "layout-shift", buffered: true });
  const twoFrames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  window.firstBoard = customElements.whenDefined(tag).then(async () => {
    await document.querySelector(tag).ready;
    const readyMs = performance.now();
    await twoFrames();
    return { readyMs, paintedMs: performance.now() };
  });
}

/** Opens a game in a new `page`, and tells when it took input and how far anything moved. */
export async function timeFirstBoard(page, site, game, query = "") {
  await page.addInitScript(watch, `minestone-${game}`);
  await page.goto(`${site}${game}/${query}`, { waitUntil: "commit" });
  return page.evaluate(async () => ({
    ...(await window.firstBoard),
    layoutShift: window.layoutShift,
  }));
}

/** The bytes that the server sends, by file, for all that is asked for until the board is painted. */
export async function weighFirstBoard(page, site, game, isGuest = false) {
  const urls = new Set(isGuest ? [] : UNTIMED_FILES.map((file) => site + file));
  page.on("request", (request) => urls.add(request.url()));
  await (isGuest ? openGuest(page, `/${game}/?labels=0,0:A`, site) : timeFirstBoard(page, site, game));
  const sizes = {};
  for (const url of [...urls].filter((each) => each.startsWith("http") && !each.includes("guest.html"))) {
    const response = await fetch(url, { headers: { "accept-encoding": "br", "sec-fetch-site": "none" } });
    const length = response.headers.get("content-length");
    await response.body.cancel();
    if (!response.ok || !length)
      throw new Error(`${url} answered ${response.status}, length ${length}`);
    sizes[url.replace(site, "")] = Number(length);
  }
  return { sizes, total: Object.values(sizes).reduce((sum, size) => sum + size) };
}
