// Both games behind one face, for the tests in which no game may be lost.
import { button, menu } from "../gomoku/helpers.js";
import { clickCell, expect, goToPlace, openGame, read, ready } from "../support/index.js";

export { button, menu };

/** Any cell of the top row takes a move, and no few of them end the game. */
export const GAMES = {
  minesweeper: {
    address: "/minesweeper/",
    move: (game, x) => clickCell(game, x, 0, { button: "right" }),
    count: async (game) => (await read(game, "position")).split("F").length - 1,
  },
  gomoku: {
    address: "/gomoku/?opponent=human",
    move: (game, x) => clickCell(game, x, 0),
    count: async (game) => (await read(game, "moves")).split(" ").filter(Boolean).length,
  },
};

export async function reload(game) {
  await game.page().reload();
  return ready(game);
}

export const inNewTab = async (page, address) => openGame(await page.context().newPage(), address);

/** For a tab that learns of nothing that the others do. */
export const deafen = (page) =>
  page.addInitScript(() => addEventListener("storage", (it) => it.stopImmediatePropagation(), true));

/** A page goes to its History, and a guest opens it in a dialog. */
export async function openHistory(game) {
  if ((await game.getAttribute("page")) !== null) return goToPlace(game.page(), "History");
  await menu(game, "History");
  await ready(game.locator("minestone-mines-study, minestone-gomoku-library"));
  return game.getByRole("dialog");
}

export async function openBackup(game) {
  await (await openHistory(game)).getByRole("button", { name: "Export or import" }).click();
  return ready(game.page().locator("minestone-backup"));
}

export const unfinished = (scope) => scope.locator(".unfinished > ul > li");
export const abandoned = (scope) => scope.locator(".unfinished details li");

export async function closeDialog(game) {
  await game.page().keyboard.press("Escape");
  await expect(game.getByRole("dialog")).toHaveCount(0);
}

/** The state of each document in `localStorage`. */
export const storedStates = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes(".game."))
      .map(([, text]) => text.split(" ")[3])
      .sort(),
  );
