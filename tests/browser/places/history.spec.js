// History's filters, deleting one game, and CSV.
import { button } from "../documents/support.js";
import { BEFORE_FIVE, click } from "../gomoku/helpers.js";
import { downloaded, openHistoryOf } from "../mines-study/support.js";
import { expect, expectAccessible, goToPlace, openGame, settle, test } from "../support/index.js";

test.use({ timezoneId: "UTC" });

const rows = (history) => history.locator("tbody tr");
const csv = async (history) => String((await downloaded(history.page(), button(history, "Export all as CSV"))).buffer).trim().split("\n");

test("Minesweeper's games are filtered by result and date, and false starts fold away", async ({ page }) => {
  // Twelve are on the first day of 2026, and the rest on the second.
  const games = Array.from({ length: 16 }, (_, game) => ({ ms: game === 15 ? 400 : 60_000, won: game % 2 === 0 }));
  const history = await openHistoryOf(page, games);
  await history.getByLabel("From").fill("2026-01-02");
  await expect(rows(history)).toHaveCount(3);
  await history.getByRole("switch", { name: "Show losses in the first second (1)" }).check();
  await expect(rows(history)).toHaveCount(4);
  await history.getByRole("combobox", { name: "Result" }).selectOption("Won");
  await expect(rows(history)).toHaveText([/Won/, /Won/]);
  await history.getByLabel("Until").fill("2026-01-01");
  await expect(history).toContainText("No game fits these filters.");
});

test("deleting the best game leaves the others, and the next best is the one to beat", async ({ page }) => {
  const history = await openHistoryOf(page, [{ size: [2, 1, 1], ms: 70_000 }, { size: [2, 1, 1], ms: 0 }]);
  await button(rows(history).first(), "Delete this game").click();
  await expectAccessible(page);
  await settle(page);
  await button(history, "Delete").click();
  await expect(rows(history)).toHaveText([/70\.000/]);
  await page.reload();
  const [head, ...lines] = await csv(history);
  expect(head).toMatch(/^date,level,cols,rows,mines,/);
  expect(lines).toEqual([expect.stringMatching(/^2026-01-01 12:00:00,custom,2,1,1,false,opening,clear,won,70\.000,150,/)]);
  const game = await openGame(page, "/minesweeper/?cols=2&rows=1&mines=1");
  await game.evaluate((it) => it.open(0, 0));
  await expect(game.locator(".badge")).toHaveText("New best time");
});

test("Gomoku's games are filtered by setting and result, exported and deleted", async ({ page }) => {
  for (const query of ["opponent=computer", "opponent=human&rule=renju"]) {
    const game = await openGame(page, `/gomoku/?${query}&moves=${BEFORE_FIVE}`);
    await click(game, "a5");
    await expect(button(game, "Play again")).toBeVisible();
  }
  const history = await goToPlace(page, "History");
  const games = history.locator(".finished");
  expect((await csv(history)).map((line) => line.split(",").slice(1, 3).join())).toEqual(["rule,cols", "freestyle,15", "renju,15"]);
  await history.getByRole("combobox", { name: "Result" }).selectOption({ index: 1 });
  await expect(games).toHaveText([/Freestyle/]);
  await history.getByRole("combobox", { name: "Result" }).selectOption("Any");
  await history.getByRole("combobox", { name: "Rules and board" }).selectOption({ index: 1 });
  await expect(games).toHaveText([/Renju/]);
  await button(games, "Delete this game").click();
  await settle(page);
  await button(games, "Delete").click();
  await expect(games).toHaveText([/Freestyle/]);
  await page.reload();
  await expect(games).toHaveText([/Freestyle/]);
});
