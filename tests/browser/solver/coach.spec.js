import { button, cellColours, chooseFromMenu, openMines, position, status } from "../minesweeper/board.js";
import { clickCell, expect, expectAccessible, test } from "../support/index.js";

/** Opening 0,2 shows the numbers 1 1 2 1 1 under a closed row. */
const WALL = "layout=.*.*./...../.....";
/** Opening 0,2 leaves two cells that nothing tells apart. */
const TOSS = "layout=*./../..";

async function started(page, query) {
  const game = await openMines(page, query);
  await clickCell(game, 0, 2);
  return game;
}

const cell = (game, name) => game.getByRole("gridcell", { name });

test("a hint says where to look, then why, then the move, and can play it", async ({ page }) => {
  const game = await started(page, WALL);
  const [card, unlit] = [game.locator(".coach"), await cellColours(game, 2, 1)];
  await button(game, "Hint").click();
  await expect(card).toContainText("Look in the frame");
  await button(card, "Why?").click();
  await expect(card).toContainText("1-2-1 pattern");
  await expect(cell(game, /, lit$/)).toHaveCount(3);
  expect(await cellColours(game, 2, 1)).not.toEqual(unlit);
  await expectAccessible(page);
  await button(card, "Show the move").click();
  await expect(card).toContainText("Open row 1, column 1.");
  await button(card, "Play it").click();
  expect(await position(game)).toBe("5x3/2\n1....\n11211\n00000");
  await expect(card).toHaveCount(0);
});

test("a hint points out a wrong flag, by keyboard", async ({ page }) => {
  const game = await started(page, WALL);
  await clickCell(game, 2, 0, { button: "right" });
  for (const sentence of ["Check your flags", "flag is wrong", "Take the flag off row 1, column 3"]) {
    await page.keyboard.press("h");
    await expect(game.locator(".coach")).toContainText(sentence);
  }
  await page.keyboard.press("h");
  expect(await position(game)).not.toContain("F");
});

test("when nothing is provable the hint says so, with the odds, in each language", async ({ page }) => {
  for (const [lang, words] of [["en", /guess is needed.*50%/], ["zh", /只能猜了.*50%/], ["vi", /phải đoán.*50%/]]) {
    const game = await started(page, `${TOSS}&lang=${lang}`);
    await page.keyboard.press("h");
    await expect(game.locator(".coach")).toContainText(words);
  }
});

test("the odds are painted, read out, and follow the game", async ({ page }) => {
  const game = await started(page, "layout=*..*./...../.....");
  const plain = await cellColours(game, 0, 0);
  await chooseFromMenu(game, "Mine odds");
  await expect(cell(game, "Row 1, column 1: closed, 50% chance of a mine")).toBeAttached();
  await expect(cell(game, "Row 1, column 3: closed, safe")).toBeAttached();
  expect(await cellColours(game, 0, 0)).not.toEqual(plain);
  await clickCell(game, 2, 0);
  await expect(cell(game, /Row 1, column 3: 1$/)).toBeAttached();
  await chooseFromMenu(game, "Mine odds");
  await expect(cell(game, /chance of a mine/)).toHaveCount(0);
});

for (const [query, x, verdict] of [
  [TOSS, 0, /A forced guess.*50%/],
  [WALL, 1, /provable mine.*ticked cells were safe/],
  ["layout=*..*./...../.....", 0, /needless guess.*50%.*row 1, column 3 was safe/],
]) {
  test(`a loss is explained: ${verdict.source}`, async ({ page }) => {
    const game = await started(page, query);
    await clickCell(game, x, 0);
    await expect(game.locator(".result")).toContainText(verdict);
  });
}

test("a seed and a click give the no-guess board that they give natively", async ({ page }) => {
  const game = await openMines(page, "cols=9&rows=9&mines=30&no-guess&seed=7");
  await clickCell(game, 4, 4);
  await expect.poll(() => status(game)).toBe("playing");
  const board = "*.....*../*......../.*.*...../***....*./.......*./.*....*../.*.*..***/.********/....*****".split("/");
  await game.evaluate((element, rows) => {
    rows.forEach((row, y) => [...row].forEach((symbol, x) => symbol === "." && element.status === "playing" && element.open(x, y)));
  }, board);
  expect(await status(game)).toBe("won");
  expect((await position(game)).split("\n").slice(1).map((row) => row.replace(/\d/g, ".").replaceAll("F", "*"))).toEqual(board);
});

test("where there is no no-guess board the player is told and chooses", async ({ page }) => {
  const game = await openMines(page, "cols=5&rows=5&mines=20&no-guess&seed=1");
  await clickCell(game, 2, 2);
  await expect(game.locator(".coach")).toContainText("at most 16 mines");
  expect(await status(game)).toBe("ready");
  await button(game, "Play an ordinary board").click();
  expect(await status(game)).toBe("playing");
  await expect(game.getByRole("switch", { name: "No guess" })).not.toBeChecked();
});

test("a long search shows progress and can be cancelled", async ({ page }) => {
  const game = await openMines(page, "cols=400&rows=400&mines=100000&no-guess&seed=1");
  await game.evaluate((element) => element.open(3, 3));
  await expect(game.getByRole("progressbar")).toHaveAttribute("value", /\d/);
  await button(game, "Cancel").click();
  await expect(game.locator(".coach")).toHaveCount(0);
  expect(await status(game)).toBe("ready");
});

test("a worker that cannot load is reported, and no ordinary board is passed off", async ({ page, context }) => {
  await context.route("**/minesweeper-worker*", (route) => route.abort());
  const game = await openMines(page, "no-guess");
  await clickCell(game, 2, 2);
  await expect(game.locator(".coach")).toContainText("could not be loaded");
  expect(await status(game)).toBe("ready");
  await context.unroute("**/minesweeper-worker*");
  await button(game, "Try again").click();
  await expect.poll(() => status(game)).toBe("playing");
});
