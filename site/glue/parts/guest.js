// The manners of an element on somebody else's page.
import { siteUrl } from "./modules.js";

/** What a shared link may set. */
const LINKED = ["board", "layout", "position", "cols", "rows", "rule", "win-length", "moves", "ending", "theme"];
/** What belongs to the board that the link replaces. */
const REPLACED = ["ply", "black", "white", "width", "height", "labels", "highlights", "arrows"];
/** Enough that a screenshot of a whole post mostly shows every board. */
const ALWAYS_PAINTED = 6;

let games = 0;

/** @param {Element} element @param {string} name */
export const wordOf = (element, name) => element.getAttribute(name)?.trim().toLowerCase();

/** The game whose dialog holds this element, or else the element. @param {Element} element @returns {Element} */
export function gameOf(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && root.host.localName.startsWith("minestone-") ? gameOf(root.host) : element;
}

/** @param {Element} game */
const linkName = (game) => game.localName + (game.id && `.${game.id}`);

/** @param {Element} game */
export const linkTo = (game) => wordOf(game, "share") === "page" && new URLSearchParams(location.search).get(linkName(game));

/** @param {Element} game @param {string} name @param {string} query */
export function shareUrl(game, name, query) {
  if (wordOf(game, "share") !== "page") return `${siteUrl(`${name}/`)}?${query}`;
  const address = new URL(location.href);
  address.searchParams.set(linkName(game), query);
  address.hash ||= game.id;
  return address.href;
}

/** Gives an element the game that its page's address carries for it. @param {Element} game */
export function followLink(game) {
  const link = linkTo(game);
  if (!link) return;
  const query = new URLSearchParams(link);
  for (const name of [...LINKED, ...REPLACED]) {
    const value = LINKED.includes(name) ? query.get(name) : null;
    if (value !== null) game.setAttribute(name, value);
    else if (name !== "theme") game.removeAttribute(name);
  }
}

/** @param {Element} element @param {string} rootMargin @param {AbortSignal} signal @param {(isNear: boolean) => unknown} tell */
function watchScreen(element, rootMargin, signal, tell) {
  const observer = new IntersectionObserver((seen) => seen.forEach((it) => tell(it.isIntersecting)), { rootMargin });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @param {Element} element @param {AbortSignal} signal @returns {Promise<void>} */
export const nearScreen = (element, signal) => new Promise((done) => watchScreen(element, "400px", signal, (isNear) => isNear && done()));

/**
 * A canvas takes megabytes, so on a page with many, the later ones have pixels only near the screen and in print.
 * @param {Element} game @param {AbortSignal} signal @param {(isNear: boolean) => unknown} tell
 */
export function sparePixels(game, signal, tell) {
  if (gameOf(game) !== game) return;
  signal.addEventListener("abort", () => games--);
  if (++games <= ALWAYS_PAINTED) return;
  const { top, bottom } = game.getBoundingClientRect();
  tell(top < 2 * innerHeight && bottom > -innerHeight);
  watchScreen(game, "100%", signal, tell);
  addEventListener("beforeprint", () => tell(true), { signal });
}

/** Whether a third of the board shows, and nothing of the page's covers it. @param {HTMLElement} host */
export function showsBoard(host) {
  const root = /** @type {ShadowRoot} */ (host.shadowRoot);
  const board = root.querySelector("canvas")?.getBoundingClientRect();
  if (!board || host.matches("dialog *")) return true;
  const [top, bottom] = [Math.max(board.top, 0), Math.min(board.bottom, innerHeight)];
  const x = (Math.max(board.left, 0) + Math.min(board.right, innerWidth)) / 2;
  const isOurs = [1, 3, 5].some((sixths) => root.contains(root.elementFromPoint(x, top + ((bottom - top) * sixths) / 6)));
  return isOurs && 3 * (bottom - top) >= Math.min(board.height, innerHeight);
}

/** Scrolls the nearest thing around a guest that can, and tells how far. @param {HTMLElement} host @param {number} top */
export function scrollPage(host, top) {
  if (!top || host.matches("[page], dialog *")) return 0;
  /** @type {Node | null} */
  let node = host;
  while ((node = node instanceof ShadowRoot ? node.host : node.parentNode)) {
    if (!(node instanceof Element)) continue;
    const before = node.scrollTop;
    if (node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflowY)) node.scrollBy({ top, behavior: "instant" });
    if (node.scrollTop !== before) return node.scrollTop - before;
  }
  return 0;
}
