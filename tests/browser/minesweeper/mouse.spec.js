import { clickCell, expect, test } from "../support/index.js";
import { SMALL_CLOSED, SMALL_OPENED, SMALL_WON, button, cellColours, chooseFromMenu, moveTo, openSmall, position, status } from "./board.js";

const RAISED_EDGE = "#ececec";
const isRaised = async (game, x, y) => (await cellColours(game, x, y)).includes(RAISED_EDGE);

async function readyToChord(page) {
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  await clickCell(game, 0, 0, { button: "right" });
  await moveTo(game, 1, 0);
  return game;
}

test("a press sinks the cell, a drag moves that, and the release decides", async ({ page }) => {
  const game = await openSmall(page);
  await moveTo(game, 0, 0);
  await page.mouse.down();
  expect(await isRaised(game, 0, 0)).toBe(false);
  await moveTo(game, 4, 0);
  expect([await isRaised(game, 0, 0), await isRaised(game, 4, 0)]).toEqual([true, false]);
  expect(await position(game)).toBe(SMALL_CLOSED);
  await page.mouse.up();
  expect(await position(game)).toBe(SMALL_OPENED);
});

test("a release off the board does nothing, nor does a press that began there", async ({ page }) => {
  const game = await openSmall(page);
  await moveTo(game, 4, 0);
  await page.mouse.down();
  await page.mouse.move(5, 600);
  await page.mouse.up();
  await page.mouse.down();
  await moveTo(game, 4, 0);
  await page.mouse.up();
  expect(await position(game)).toBe(SMALL_CLOSED);
});

test("a flag goes down on the press of the right button", async ({ page }) => {
  const game = await openSmall(page);
  await moveTo(game, 0, 0);
  await page.mouse.down({ button: "right" });
  expect(await position(game)).toContain("\nF....");
  await page.mouse.up({ button: "right" });
  expect(await position(game)).toContain("\nF....");
});

test("both buttons chord, in any order of press and release", async ({ page }) => {
  const orders = [["left", "right"], ["right", "left"]];
  for (const [presses, releases] of orders.flatMap((first) => orders.map((last) => [first, last]))) {
    const game = await readyToChord(page);
    for (const name of presses) await page.mouse.down({ button: name });
    expect(await isRaised(game, 0, 1)).toBe(false);
    for (const name of releases) await page.mouse.up({ button: name });
    expect(await position(game)).toBe(SMALL_WON);
    await expect(game.getByText("Chords").locator("..")).toHaveText("Chords1");
    await expect(game.getByText("Right clicks").locator("..")).toHaveText("Right clicks1");
  }
});

for (const name of ["middle", "left"]) {
  test(`the ${name} button chords on a number, and only when its flags are there`, async ({ page }) => {
    const game = await readyToChord(page);
    await clickCell(game, 1, 1, { button: name });
    expect(await status(game)).toBe("playing");
    await clickCell(game, 1, 0, { button: name });
    expect(await position(game)).toBe(SMALL_WON);
  });
}

test("a chord over a wrong flag loses and shows it", async ({ page }) => {
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  await clickCell(game, 0, 1, { button: "right" });
  await clickCell(game, 1, 0);
  expect(await position(game)).toBe("5x3/2\nX1000\n!2000\n*1000");
});

test("question marks are off until they are chosen", async ({ page }) => {
  const game = await openSmall(page);
  const markTwice = () => clickCell(game, 0, 0, { button: "right", clickCount: 2 });
  await markTwice();
  await expect(game.getByRole("gridcell").first()).toHaveAccessibleName("Row 1, column 1: closed");

  await chooseFromMenu(game, "Settings");
  await game.getByRole("switch", { name: "Question marks" }).check();
  await button(game, "Close").click();
  await markTwice();
  await expect(game.getByRole("gridcell").first()).toHaveAccessibleName("Row 1, column 1: question mark");
});
