import { clickCell, expect, test } from "../support/index.js";
import { SMALL_OPENED, cellColours, cellPixels, moveTo, openMines, openSmall, position } from "./board.js";

async function canvasSize(game) {
  const { width, height } = await game.locator("canvas").boundingBox();
  return [width, height];
}

test("classic has the Windows colours, and takes its size from cell-size", async ({ page }) => {
  const game = await openSmall(page, "cell-size=30");
  expect(await canvasSize(game)).toEqual([150, 90]);
  const tile = await cellPixels(game, 2, 1);
  expect([tile[15][15], tile[1][15], tile[15][1], tile[28][15], tile[15][28]]).toEqual(["#c0c0c0", "#ececec", "#ececec", "#808080", "#808080"]);
  await clickCell(game, 4, 0);
  const open = await cellPixels(game, 3, 1);
  expect([open[0][15], open[15][0], open[1][15], open[29][29]]).toEqual(["#808080", "#808080", "#c0c0c0", "#c0c0c0"]);
  expect(await cellColours(game, 1, 0)).toContain("#0000ff");
  expect(await cellColours(game, 1, 1)).toContain("#008000");
  await clickCell(game, 0, 1, { button: "right" });
  expect(await cellColours(game, 0, 1)).toEqual(expect.arrayContaining(["#ff0000", "#000000"]));
  await clickCell(game, 0, 0);
  const [hit, mine] = [await cellPixels(game, 0, 0), await cellPixels(game, 0, 2)];
  expect([hit[16][16], hit[3][3], mine[16][16], mine[3][3]]).toEqual(["#000000", "#ff0000", "#000000", "#c0c0c0"]);
});

test("flat has its colours, and fits a 630 px square", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  const game = await openSmall(page, "theme=flat");
  expect(await canvasSize(game)).toEqual([630, 378]);
  await clickCell(game, 4, 0);
  expect([(await cellPixels(game, 0, 0))[60][60], (await cellPixels(game, 3, 0))[60][60]]).toEqual(["#3b1a8f", "#f5f5f5"]);
  expect(await cellColours(game, 1, 1)).not.toEqual(expect.arrayContaining(await cellColours(game, 1, 0)));
  await clickCell(game, 0, 2, { button: "right" });
  expect(await cellColours(game, 0, 2)).toContain("#ffff00");
  await clickCell(game, 0, 0);
  expect((await cellPixels(game, 0, 0))[66][66]).toBe("#ff0000");
});

for (const theme of ["classic", "flat"]) {
  test(`custom properties recolour ${theme} and change its font at once`, async ({ page }) => {
    const game = await openSmall(page, `theme=${theme}&cell-size=40`);
    const setProperty = (...pair) => game.evaluate((element, property) => element.style.setProperty(...property), pair);
    await clickCell(game, 4, 0);
    await setProperty("--minestone-closed", "#123456");
    await expect.poll(() => cellColours(game, 0, 0)).toContain("#123456");
    const digit = await cellPixels(game, 1, 1);
    await setProperty("--minestone-font", "serif");
    await expect.poll(() => cellPixels(game, 1, 1)).not.toEqual(digit);
  });
}

for (const deviceScaleFactor of [1.5, 2, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor });
    test(`at pixel ratio ${deviceScaleFactor} edges are sharp and the right cell is hit`, async ({ page }) => {
      const game = await openSmall(page, "cell-size=30");
      expect(await game.locator("canvas").evaluate((canvas) => canvas.width)).toBe(150 * deviceScaleFactor);
      const middleRow = (await cellPixels(game, 3, 1))[15 * Math.floor(deviceScaleFactor)];
      expect([...new Set(middleRow)]).toEqual(["#ececec", "#c0c0c0", "#808080"]);
      await clickCell(game, 4, 0);
      expect(await position(game)).toBe(SMALL_OPENED);
    });
  });
}

test("nothing is drawn while nothing changes, though the timer runs and the mouse moves", async ({ page }) => {
  const game = await openMines(page, "preset=expert&seed=1");
  await clickCell(game, 10, 8);
  await page.evaluate(() => {
    globalThis.drawn = 0;
    CanvasRenderingContext2D.prototype.clearRect = () => globalThis.drawn++;
  });
  await moveTo(game, 20, 3);
  await expect(game.getByRole("timer")).not.toHaveText(await game.getByRole("timer").textContent());
  expect(await page.evaluate(() => globalThis.drawn)).toBe(0);
  await page.mouse.down();
  await page.mouse.up();
  expect(await page.evaluate(() => globalThis.drawn)).toBeGreaterThan(0);
});

test("repainting only what changed gives the same pixels as painting afresh", async ({ page }) => {
  const game = await openMines(page, "preset=intermediate&seed=5");
  await clickCell(game, 8, 8);
  for (const x of [0, 1, 15, 0]) await clickCell(game, x, 15, { button: "right" });
  const picture = () => game.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const patched = await picture();
  await game.locator("canvas").dispatchEvent("contextrestored");
  expect(await picture()).toBe(patched);
});

const LACKS = {
  WebAssembly: () => delete globalThis.WebAssembly,
  canvas: () => (HTMLCanvasElement.prototype.getContext = () => null),
};
for (const [name, remove] of Object.entries(LACKS)) {
  test(`without ${name} the page says so`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("/minesweeper/");
    await expect(page.getByRole("alert")).toContainText(name);
  });
}
