import { PHONE, cellCentre, expect, openGame, tap, test } from "../support/index.js";
import { button, flipSetting, moves } from "./helpers.js";

test.use(PHONE);

test("a first tap previews and a second confirms, unless that is turned off", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?opponent=human");
  await tap(game, 0, 0);
  await tap(game, 7, 7);
  expect(await moves(game)).toBe("");
  await tap(game, 7, 7);
  await tap(game, 8, 6);
  await button(game, "Place i9").tap();
  await flipSetting(game, "confirm with a second tap");
  await tap(game, 9, 8);
  expect(await moves(game)).toBe("h8 i9 j7");
});

test("a 26x26 board zooms and pans to its corner, and no gesture places a stone", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?cols=26&rows=26");
  await flipSetting(game, "confirm with a second tap");
  const device = await page.context().newCDPSession(page);
  const gesture = async (...frames) => {
    for (const [place, fingers] of [...frames, []].entries()) {
      const type = place === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    }
  };
  const cellSize = () => game.evaluate((element) => element.cellRect(0, 0).width);
  const [small, { x, y }] = [await cellSize(), await cellCentre(game, 13, 13)];
  await gesture(...[30, 45, 60].map((reach) => [[x - reach, y], [x + reach, y]]));
  expect(await cellSize()).toBeGreaterThan(small * 1.7);
  for (let drag = 0; drag < 2; drag++) await gesture(...[100, 0, -100].map((step) => [[x + step, y + step]]));
  expect(await moves(game)).toBe("");
  await tap(game, 25, 25);
  expect(await moves(game)).toBe("z1");
  for (let press = 0; press < 2; press++) await button(game, "Zoom out").tap();
  expect(await cellSize()).toBe(small);
});

for (const lang of ["en", "zh", "vi"]) {
  test(`nothing is clipped on a narrow screen, held either way (${lang})`, async ({ page }) => {
    const game = await openGame(page, `/gomoku/?lang=${lang}&opponent=computer&rule=caro-exact&moves=h8i9`);
    for (const viewport of [PHONE.viewport, { width: 720, height: 360 }]) {
      await page.setViewportSize(viewport);
      await expect(game.locator("canvas")).toBeInViewport({ ratio: 1 });
      const clipped = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML);
      await expect.poll(() => page.locator("html, .game, .game :is(button, .rule span, .name)").evaluateAll(clipped)).toEqual([]);
    }
  });
}

test("all three choices of Swap2 are in view on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const lang of ["en", "zh", "vi"]) {
    const game = await openGame(page, `/gomoku/?lang=${lang}&opening=swap2&opponent=computer&color=white`);
    await expect(game.locator(".actions button").nth(2)).toBeInViewport({ ratio: 0.9 });
  }
});
