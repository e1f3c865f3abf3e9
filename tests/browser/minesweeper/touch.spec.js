import { PHONE, cellCentre, expect, expectAccessible, tap, test } from "../support/index.js";
import { SMALL_CLOSED, SMALL_OPENED, SMALL_WON, button, cellColours, flagMode, openMines, openSmall, position, recordEvents, status, touchScreen } from "./board.js";

test.use(PHONE);

const cellWidth = (game) => game.evaluate((element) => element.cellRect(0, 0).width);

test("a long press flags once, with a ring and a buzz, and lifting opens nothing", async ({ page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (globalThis.buzzes = (globalThis.buzzes ?? 0) + 1) > 0));
  const game = await openSmall(page);
  const fingers = await touchScreen(page);
  const neighbour = await cellColours(game, 3, 1);
  await fingers("touchStart", await cellCentre(game, 2, 1));
  await expect.poll(() => position(game)).toContain("..F..");
  expect(await cellColours(game, 3, 1)).not.toEqual(neighbour);
  await fingers("touchEnd");
  await tap(game, 2, 1);
  expect(await position(game)).toBe("5x3/2\n.....\n..F..\n.....");
  expect(await page.evaluate(() => globalThis.buzzes)).toBe(1);
});

test("the switch makes a whole game possible with taps, each of which acts once", async ({ page }) => {
  const game = await openSmall(page, "win-rule=flags");
  const recorded = await recordEvents(page);
  await tap(game, 4, 0);
  expect(await position(game)).toBe(SMALL_OPENED);
  await flagMode(game).tap();
  await tap(game, 0, 0);
  await tap(game, 0, 2);
  await tap(game, 1, 1);
  expect(await position(game)).toBe(SMALL_WON);
  expect((await recorded()).filter((event) => event.startsWith("change"))).toHaveLength(4);
  await expectAccessible(page);
});

test("a cancelled touch changes nothing", async ({ page }) => {
  const game = await openSmall(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const fingers = await touchScreen(page);
  await fingers("touchStart", await cellCentre(game, 4, 0));
  await fingers("touchCancel");
  await page.clock.runFor(2000);
  expect(await position(game)).toBe(SMALL_CLOSED);
});

test("on Expert, drags reach the far corner and pinches zoom, and neither changes a cell", async ({ page }) => {
  const game = await openMines(page, "preset=expert");
  const [closed, fingers] = [await position(game), await touchScreen(page)];
  // A slow machine must not turn the start of a drag into a long press.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await cellWidth(game)).toBeGreaterThanOrEqual(30);
  await expect(game.locator(".bar.across")).toBeVisible();
  for (const control of [button(game, "More"), flagMode(game)]) await expect(control).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  for (let drag = 0; drag < 3; drag++) {
    await fingers("touchStart", { x: 320, y: 450 });
    await fingers("touchMove", { x: 200, y: 350 });
    await fingers("touchMove", { x: 40, y: 250 });
    await fingers("touchEnd");
  }
  await fingers("touchStart", { x: 280, y: 450 }, { x: 320, y: 450 });
  await fingers("touchMove", { x: 250, y: 450 }, { x: 320, y: 450 });
  await fingers("touchEnd");
  expect(await cellWidth(game)).toBeGreaterThan(45);
  await fingers("touchStart", { x: 320, y: 450 });
  await fingers("touchMove", { x: 40, y: 250 });
  await fingers("touchEnd");
  expect(await position(game)).toBe(closed);

  await tap(game, 29, 15);
  expect(await position(game)).toMatch(/0$/);
  await expect(button(game, "Zoom out")).toBeInViewport({ ratio: 1 });
});

test("on Expert a hint is in view without covering the switch", async ({ page }) => {
  const game = await openMines(page, "preset=expert&seed=7");
  await tap(game, 4, 4);
  await button(game, "Hint").tap();
  await expect(game.locator(".coach .primary")).toBeVisible();
  await game.locator(".coach .primary").tap();
  await expect(button(game, "Show the move")).toBeInViewport({ ratio: 1 });
  const [flag, hint] = [await flagMode(game).boundingBox(), await game.locator(".coach").boundingBox()];
  expect(hint.y).toBeGreaterThanOrEqual(flag.y + flag.height);
});

test("turning the phone keeps the game, and taps still hit their cell", async ({ page }) => {
  const game = await openSmall(page);
  await tap(game, 4, 0);
  await page.setViewportSize({ width: 720, height: 360 });
  const isBesideBoard = async () => (await flagMode(game).boundingBox()).x > (await cellCentre(game, 4, 1)).x;
  await expect.poll(isBesideBoard).toBe(true);
  await tap(game, 0, 1);
  expect(await status(game)).toBe("won");
});

for (const [lang, more, help] of [["zh", "更多", "玩法说明"], ["vi", "Thêm", "Cách chơi"]]) {
  test(`in ${lang} nothing is clipped and no English is left`, async ({ page }) => {
    const game = await openSmall(page, `lang=${lang}`);
    const check = async () => {
      const text = await game.locator(".game").innerText();
      expect(text).not.toMatch(/\b(the|game|mines?|board|click|play|time)\b/i);
      const clipped = await game.locator("button, dt, label").evaluateAll((controls) =>
        controls.filter((control) => control.scrollWidth > control.clientWidth + 1 || control.getBoundingClientRect().right > 360).map((control) => control.outerHTML),
      );
      expect(clipped).toEqual([]);
    };
    await check();
    await tap(game, 0, 0);
    await expect(game.locator(".figures")).toBeAttached();
    await check();
    await button(game, more).tap();
    await check();
    await button(game, help).tap();
    await check();
  });
}
