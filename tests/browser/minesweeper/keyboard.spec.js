import { clickCell, expect, expectAccessible, test } from "../support/index.js";
import { SMALL_CLOSED, SMALL_WON, button, cellColours, chooseFromMenu, openMines, openSmall, position } from "./board.js";

const CURSOR = "#005fcc";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a whole game by keyboard, with a visible cursor and spoken results", async ({ page }) => {
  const game = await openSmall(page);
  const [grid, spoken] = [game.getByRole("grid"), game.getByRole("status")];
  await button(game, "New game").focus();
  await press(page, "Tab", "End");
  await expect(grid).toBeFocused();
  await expect(grid).toHaveAttribute("aria-activedescendant", "cell-4-0");
  expect(await cellColours(game, 4, 0)).toContain(CURSOR);
  await press(page, "Enter");
  await expect(spoken).toHaveText("Row 1, column 5: empty. Cells opened: 12.");
  await press(page, "Home", "f");
  await expect(spoken).toHaveText("Row 1, column 1: flagged.");
  await press(page, "Space", "ArrowRight", "c");
  expect(await position(game)).toBe(SMALL_WON);
  await expect(spoken).toContainText("You won!");

  await press(page, "Tab");
  await expect(button(game, "Play again")).toBeFocused();
  await press(page, "Enter");
  await expect(grid).toBeFocused();
  await press(page, "Enter", "F2");
  expect(await position(game)).toBe(SMALL_CLOSED);
});

test("covered mines sound like any closed cell, and a screen reader can open one", async ({ page }) => {
  const game = await openSmall(page);
  await game.getByRole("gridcell", { name: "Row 1, column 5" }).dispatchEvent("click");
  const labels = await game.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect([labels[0], labels[5], labels[6]]).toEqual(["Row 1, column 1: closed", "Row 2, column 1: closed", "Row 2, column 2: 2"]);
});

test("on the largest board only the cells in view are exposed, and keys reach the far corner", async ({ page }) => {
  const game = await openMines(page, "cols=1000&rows=1000&mines=150000");
  const grid = game.getByRole("grid");
  await expect(grid).toHaveAttribute("aria-rowcount", "1000");
  await grid.focus();
  await press(page, "End", "PageDown", "PageDown", "PageDown", "Enter");
  await expect(grid.locator("#cell-999-30")).toHaveAttribute("aria-label", "Row 31, column 1000: empty");
  expect(await grid.locator("[role=gridcell]").count()).toBeLessThan(1000);
  expect((await game.locator("canvas").boundingBox()).width).toBeLessThan(1280);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme}: board, result and dialogs`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const game = await openSmall(page, `theme=${colorScheme === "dark" ? "flat" : "classic"}`);
    await expectAccessible(page);
    await clickCell(game, 0, 0);
    await expectAccessible(page);
    for (const name of ["Settings", "How to play", "Share this board"]) {
      await chooseFromMenu(game, name);
      await expectAccessible(page);
      await press(page, "Escape");
      await expect(button(game, "More")).toBeFocused();
    }
  });
}
