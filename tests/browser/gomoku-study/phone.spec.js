import { button, cell } from "../gomoku/helpers.js";
import { PHONE, expect, expectAccessible, openGame, ready, tap, test } from "../support/index.js";
import { PUZZLES, QUICK_BOARD, QUICK_GAME, address, expectMoves, openStudy } from "./helpers.js";

test.use({ ...PHONE, colorScheme: "dark" });

test("a stone is previewed before it is placed", async ({ page }) => {
  const { study } = await openStudy(page, "Puzzles");
  const [{ moves, solution }] = PUZZLES;
  await tap(study, ...cell(solution[0]));
  await expect(study.locator(".board-note")).toContainText("Tap again");
  await expectMoves(study, moves);
  await tap(study, ...cell(solution[0]));
  await expectMoves(study, `${moves} ${solution[0]} ${solution[1]}`);
});

for (const [lang, more, close, panels] of [
  ["zh", "更多", "关闭", { 复盘: ".verdict button", 分析棋盘: ".lines button", 习题: ".actions" }],
  ["vi", "Thêm", "Đóng", { "Xem lại ván": ".verdict button", "Bàn phân tích": ".lines button", "Thế cờ": ".actions" }],
]) {
  test(`in ${lang}, each panel has its board and key control in view`, async ({ page }) => {
    const game = await openGame(page, address(QUICK_GAME, `${QUICK_BOARD}&lang=${lang}`));
    for (const [item, control] of Object.entries(panels)) {
      await button(game, more).click();
      await button(game.getByRole("dialog"), item).click();
      const study = await ready(game.locator("minestone-gomoku-study"));
      await expect(study.locator(control).first()).toBeInViewport({ ratio: 0.99 });
      await expect(study.locator("canvas")).toBeInViewport({ ratio: 0.99 });
      await expect(study.locator(".side")).not.toContainText(/Black|White|\b(move|win|the)\b/i);
      expect(await game.locator(".dialog-body").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      if (lang === "vi") await expectAccessible(page);
      await button(game, close).click();
    }
  });
}
