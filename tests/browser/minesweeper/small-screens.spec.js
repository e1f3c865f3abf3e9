import { PHONE, expect, openPlace, ready, tap, test } from "../support/index.js";
import { button, flagMode, openMines, status, touchScreen } from "./board.js";

const WHOLLY = { ratio: 0.99 };

const lose = (game) =>
  game.evaluate((element) => {
    for (let cell = 0; element.status === "playing"; cell++) element.open(cell % 30, Math.floor(cell / 30));
  });

for (const viewport of [{ width: 640, height: 320 }, { width: 844, height: 390 }]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport });

    test(`held sideways at ${viewport.width} px, the last cell and the controls are in view`, async ({ page }) => {
      const game = await openMines(page, "preset=expert&seed=1");
      const fingers = await touchScreen(page);
      const canvas = await game.locator("canvas").boundingBox();
      for (let drag = 0; drag < 4; drag++) {
        await fingers("touchStart", { x: canvas.x + canvas.width - 30, y: canvas.y + canvas.height - 30 });
        await fingers("touchMove", { x: canvas.x + 5, y: canvas.y + 5 });
        await fingers("touchEnd");
      }
      await expect(game.locator("canvas")).toBeInViewport(WHOLLY);
      await expect(flagMode(game)).toBeInViewport(WHOLLY);
      await tap(game, 29, 15);
      expect(await status(game)).toBe("playing");
      await button(game, "Hint").tap();
      await expect(button(game, "Why?")).toBeInViewport(WHOLLY);
      await lose(game);
      await expect(button(game, "Play again")).toBeInViewport(WHOLLY);

      await button(game, "Review").tap();
      const replay = await ready(page.locator("minestone-mines-study"));
      await expect(replay.getByRole("slider")).toBeInViewport(WHOLLY);
      const analysis = await openPlace(page, "/minesweeper/analysis/?size=30x16/99");
      await expect(analysis.locator("canvas")).toBeInViewport(WHOLLY);
    });
  });
}

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a board that pans fills a phone, and makes room for its result", async ({ page }) => {
    const game = await openMines(page, "preset=expert&seed=1");
    const { y, height } = await flagMode(game).boundingBox();
    expect(640 - y - height).toBeLessThan(30);
    await expect(flagMode(game)).toBeInViewport(WHOLLY);
    await tap(game, 4, 4);
    await lose(game);
    await expect(button(game, "Play again")).toBeInViewport(WHOLLY);
  });
});
