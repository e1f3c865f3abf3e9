import { button, click, expectStones } from "../gomoku/helpers.js";
import { expect, expectAccessible, openGame, test } from "../support/index.js";
import { holdEngine, openStudy } from "./helpers.js";

const OPEN_GAME = "h8 b2 n13 i9";
const AFTER_USUAL_SEARCH = { timeout: 30_000 };
const chances = (study) => study.getByRole("img", { name: /^Black wins/ });
const lines = (study) => study.getByRole("group", { name: /^Best lines/ }).getByRole("button");
const depth = async (study) => Number((await study.getByText(/^Depth \d+$/).textContent()).slice("Depth ".length));

test("the chances of both wins and of a draw are shown, and sum to 100", async ({ page }) => {
  const { study } = await openStudy(page, "Analysis", OPEN_GAME);
  const label = await chances(study).getAttribute("aria-label");
  const [black, draw, white] = label.match(/\d+/g).map(Number);
  expect([black + draw + white, black > 0, white > 0]).toEqual([100, true, true]);
  await expectAccessible(page);
});

test("a dead position is a draw, and is not searched", async ({ page }) => {
  const { study } = await openStudy(page, "Analysis", "e1 d1 d2 e2 e3 d3 f1 f2 g2 g1 g3 f3", "&cols=9&rows=3");
  await expect(chances(study)).toHaveAccessibleName("Black wins 0%, draw 100%, White wins 0%");
  await expect(study.getByText("Neither side has room to win.", { exact: true })).toBeVisible();
  await expect(button(study, "Go deeper")).toHaveCount(0);
});

test("each core takes a share of the moves, and going deeper lasts until it is stopped", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  const { study } = await openStudy(page, "Analysis", OPEN_GAME);
  await expect(lines(study)).toHaveCount(3);
  expect(page.workers()).toHaveLength(3);
  await button(study, "Go deeper").click(AFTER_USUAL_SEARCH);
  const usual = await depth(study);
  await expect.poll(() => depth(study), { timeout: 60_000 }).toBeGreaterThan(usual);
  await button(study, "Stop").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await expect(button(study, "Go deeper")).toBeVisible();
  expect(await depth(study)).toBeGreaterThan(usual);
});

test("the lowest levels play while the engine is still loading", async ({ page }) => {
  await holdEngine(page);
  const game = await openGame(page, "/gomoku/?opponent=computer&level=3");
  await click(game, "h8");
  await expectStones(game, 2);
});

// The second byte of `i32x4.dot_i16x8_s` becomes that of `i32x4.mul`, or of no instruction.
for (const [fault, byte] of [["give wrong answers", 0xb5], ["are unknown", 0xbb]]) {
  test(`where vector instructions ${fault}, the engine does without them`, async ({ page, context }) => {
    test.skip(Boolean(process.env.MINESTONE_SITE), "a quick build has no plain workers");
    await context.route("**/gomoku-worker_bg.wasm", async (route) => {
      const response = await route.fetch();
      const bytes = (await response.body()).toString("latin1").replaceAll("\xfd\xba\x01", `\xfd${String.fromCharCode(byte)}\x01`);
      await route.fulfill({ body: Buffer.from(bytes, "latin1"), contentType: "application/wasm" });
    });
    const plain = context.waitForEvent("request", (request) => request.url().endsWith("gomoku-worker-plain_bg.wasm"));
    const game = await openGame(page, "/gomoku/?opponent=computer&level=6");
    await click(game, "h8");
    await plain;
    await expectStones(game, 2);
  });
}

test("a sound browser never loads the plain build", async ({ page, context }) => {
  const asked = [];
  context.on("request", (request) => asked.push(...(request.url().match(/gomoku-[\w-]*worker.*\.wasm$/) ?? [])));
  const game = await openGame(page, "/gomoku/?opponent=computer&level=6");
  await click(game, "h8");
  await expectStones(game, 2);
  expect(asked).toEqual(["gomoku-worker_bg.wasm"]);
});
