import { button, openMines, position } from "../minesweeper/board.js";
import { PHONE, cellCentre, clickCell, expect, expectAccessible, goToPlace, openPlace, test } from "../support/index.js";

const openAnalysis = (page) => openPlace(page, "/minesweeper/analysis/");

async function paste(board, text) {
  await button(board, "Paste or copy").click();
  await board.getByRole("textbox", { name: "Position" }).fill(text);
  await button(board, "Apply").click();
}

test("the game's position is analysed, and changing it leaves the game alone", async ({ page }) => {
  const game = await openMines(page, "layout=.*.*./...../.....");
  await clickCell(game, 0, 2);
  const board = await goToPlace(page, "Analysis");
  await expect(board.locator(".say")).toContainText("The best move is row 1, column 1, which is safe.");
  await expect(board.getByRole("gridcell", { name: /certainly a mine/ })).toHaveCount(2);
  await expectAccessible(page);
  await clickCell(board, 0, 0);
  expect(await position(board)).toBe("5x3/2\n1....\n11211\n00000");
  await page.goBack();
  expect(await position(game)).toBe("5x3/2\n.....\n11211\n00000");
});

test("a position is set up by mouse and keyboard, and an impossible one says where", async ({ page }) => {
  const board = await openAnalysis(page);
  await paste(board, "4x2/2\n....\n....");
  await clickCell(board, 0, 1);
  await expect(board.locator(".say")).toContainText("The best guess is");
  await clickCell(board, 3, 0, { button: "right" });
  await button(board, "8").click();
  await clickCell(board, 1, 1);
  await expect(board.getByRole("alert")).toContainText("outlined number at row 2, column 2");
  await page.keyboard.press("2");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("1");
  expect(await position(board)).toBe("4x2/2\n...F\n121.");
  await button(board, "Hint").click();
  await expect(board.locator(".coach")).toContainText("Check your flags");
});

test("bad text and bad sizes name their fault and change nothing", async ({ page }) => {
  const board = await openAnalysis(page);
  const before = await position(board);
  await paste(board, "3x2/1\n...\n.9.");
  await expect(board.getByRole("alert")).toHaveText("Line 3: “9” in column 2 is not 0 to 8, a dot or F.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(board, "Size").click();
  await board.getByRole("textbox", { name: "Columns" }).fill("0");
  await button(board, "Apply").click();
  await expect(board.getByRole("alert")).toHaveText("Columns must be a whole number from 1 to 1000.");
  expect(await position(board)).toBe(before);
  await board.getByRole("textbox", { name: "Columns" }).fill("4");
  await page.keyboard.press("Enter");
  expect(await position(board)).toMatch(/^4x9\/10\n/);
});

test("the solver plays a game to its end, a step at a time or by itself", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await openPlace(page, "/minesweeper/analysis/?view=watch&size=6x6/4&seed=1");
  await button(board, "Step").click();
  await expect(board.locator(".say")).toContainText("The first click is always safe.");
  await button(board, "Step").click();
  expect(await position(board)).toMatch(/\n.*0/);
  await expectAccessible(page);
  await board.getByRole("combobox", { name: "Speed" }).selectOption("Fast");
  await button(board, "Play").click();
  await expect(board.locator(".say")).toContainText("Games won: 1 of 1.", { timeout: 20_000 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap sets a cell, and nothing overflows", async ({ page }) => {
    const board = await openAnalysis(page);
    await board.evaluate((element) => element.setAttribute("lang", "vi"));
    const { x, y } = await cellCentre(board, 0, 0);
    await page.touchscreen.tap(x, y);
    await expect(board.locator(".say")).toContainText("Nên đoán ô ở");
    expect(await position(board)).toMatch(/^9x9\/10\n1\./);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
