import { BUDGET_BYTES, GAMES, timeFirstBoard, weighFirstBoard } from "../support/first-load.js";
import { PHONE, expect, ready, test } from "../support/index.js";

for (const game of GAMES) {
  test(`one click on the home page's picture leads to a ${game} board`, async ({ page }) => {
    await page.goto("/");
    const { x, y, width, height } = await page.locator(`img[src*=${game}]`).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    const element = await ready(page.locator(`minestone-${game}`));
    await expect(element.locator("canvas").first()).toBeInViewport();
  });

  test(`the first ${game} board takes input within 125 KB, on its page and as a guest`, async ({ page, site }) => {
    test.skip(Boolean(process.env.MINESTONE_SITE), "only the real server compresses");
    for (const isGuest of [false, true]) {
      const { sizes, total } = await weighFirstBoard(page, site.url, game, isGuest);
      console.log(`${game}${isGuest ? " as a guest" : ""}: ${total} bytes before the first board`);
      expect(Object.keys(sizes).filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
      expect(total, JSON.stringify(sizes, null, 2)).toBeLessThanOrEqual(BUDGET_BYTES);
    }
  });

  for (const [screen, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(() => {
      test.use(settings);
      test(`nothing moves while ${game} loads on a ${screen}`, async ({ page, site }) => {
        // The module is held back until the page without it has been painted.
        await page.route("**/*.wasm", async (route) => {
          await page.waitForFunction(() => performance.getEntriesByType("paint").length > 0);
          await route.continue();
        });
        expect((await timeFirstBoard(page, site.url, game, "?lang=vi")).layoutShift).toBe(0);
      });
    });
  }
}
