// Boards and probes that the Minesweeper specs share.
import { cellCentre, openGame, read } from "../support/index.js";

/** Opening 4,0 leaves the two mines and the safe cell 0,1 between them closed. */
export const SMALL = "*..../...../*....";
export const SMALL_CLOSED = "5x3/2\n.....\n.....\n.....";
export const SMALL_OPENED = "5x3/2\n.1000\n.2000\n.1000";
export const SMALL_WON = "5x3/2\nF1000\n22000\nF1000";

export const openMines = (page, query = "") => openGame(page, `/minesweeper/?${query}`);
export const openSmall = (page, query = "") => openMines(page, `layout=${SMALL}&${query}`);
export const position = (game) => read(game, "position");
export const status = (game) => read(game, "status");
export const button = (game, name) => game.getByRole("button", { name, exact: true });
export const flagMode = (game) => game.getByRole("switch", { name: "Flag mode" });

export async function chooseFromMenu(game, name) {
  await button(game, "More").click();
  await button(game.getByRole("dialog"), name).click();
}

export async function moveTo(game, x, y) {
  const point = await cellCentre(game, x, y);
  await game.page().mouse.move(point.x, point.y);
}

/** Returns a function that lists the events recorded on the document so far. */
export async function recordEvents(page) {
  await page.evaluate(() => {
    globalThis.recorded = [];
    for (const name of ["start", "change", "win", "loss", "finish"]) {
      document.addEventListener(name, ({ detail }) => globalThis.recorded.push(`${name} ${detail?.status}`));
    }
  });
  return () => page.evaluate(() => globalThis.recorded);
}

/** The canvas's colours in a cell, as `#rrggbb`: one list a row of device pixels. */
export function cellPixels(game, x, y) {
  return game.evaluate(
    (element, cell) => {
      const rect = element.cellRect(...cell);
      const canvas = element.shadowRoot.querySelector("canvas");
      const frame = canvas.getBoundingClientRect();
      const area = [rect.x - frame.x, rect.y - frame.y, rect.width, rect.height];
      const image = canvas.getContext("2d").getImageData(...area.map((pixels) => Math.round(pixels * devicePixelRatio)));
      const colour = (at) => `#${[...image.data.slice(at * 4, at * 4 + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      return Array.from({ length: image.height }, (_, row) => Array.from({ length: image.width }, (_, column) => colour(row * image.width + column)));
    },
    [x, y],
  );
}

export const cellColours = async (game, x, y) => [...new Set((await cellPixels(game, x, y)).flat())];

/** Real touches: `fingers("touchStart", { x, y }, …)`. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
