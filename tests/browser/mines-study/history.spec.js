import { PHONE, clickCell, expect, expectAccessible, goToPlace, openGame, test } from "../support/index.js";
import { BEGINNER, career, openHistory, openHistoryOf } from "./support.js";

const tile = (study, label) => study.locator(".tile", { hasText: label }).locator("b");
const times = (study) => study.locator("tbody td:nth-child(3)");

const GAMES = [
  { size: BEGINNER, ms: 9000 },
  { ms: 80_000 },
  { ms: 60_123 },
  { ms: 30_000, hinted: true },
  { ms: 5000, won: false },
  { ms: 90_000 },
];

test("each setting has its own bests, win rate and streaks, and a marked game sets none", async ({ page }) => {
  const study = await openHistoryOf(page, GAMES);
  await expect(tile(study, "Best time")).toHaveText("60.123 s");
  await expect(tile(study, "Won 4 of 5")).toHaveText("80.0%");
  await expect(tile(study, "Current streak")).toHaveText("1");
  await expect(tile(study, "Longest streak")).toHaveText("2");
  await expect(study.getByRole("row", { name: "hinted" })).toContainText("30.000");
  await expect(study.getByRole("img", { name: "Time over 3 games: at first 80 s" })).toBeVisible();
  await expectAccessible(page);

  await study.getByRole("button", { name: "Fastest" }).click();
  await expect(times(study)).toHaveText(["60.123", "80.000", "90.000"]);
  await study.getByLabel("Setting").selectOption("Beginner (1)");
  await expect(tile(study, "Best time")).toHaveText("9.000 s");
});

test("a game that was just played is listed once, also after a reload, and opens its replay", async ({ page }) => {
  const game = await openGame(page, "/minesweeper/?layout=*..*/....");
  await clickCell(game, 1, 0);
  // A loss in the first second would be folded away.
  await page.waitForTimeout(1100);
  await clickCell(game, 0, 0);
  await expect(game.locator(".result")).toBeVisible();
  await page.reload();
  const study = await goToPlace(page, "History");
  await expect(study.locator("tbody tr")).toHaveText([/Lost.*known board/]);

  await study.getByRole("button", { name: "Watch the game of" }).press("Enter");
  await expect(study.getByRole("gridcell", { name: "Row 1, column 1: the mine that was hit" })).toBeAttached();
  await page.goBack();
  await expect(study.locator("tbody tr")).toHaveCount(1);
});

test("two tabs that finish games at once keep them all", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  const games = await Promise.all(tabs.map((tab) => openGame(tab, "/minesweeper/?cols=2&rows=1&mines=1")));
  const winMany = (game) => {
    for (let count = 0; count < 15; count++) {
      game.newGame();
      game.open(0, 0);
    }
  };
  await Promise.all(games.map((game) => game.evaluate(winMany)));
  const third = await context.newPage();
  await expect(async () => {
    await expect((await openHistory(third)).getByLabel("Setting")).toHaveText("2×1/1 (30)", { timeout: 1000 });
  }).toPass();
});

test("a history longer than one stored chunk is paged and charted whole", async ({ page }) => {
  const games = career(1000);
  const study = await openHistoryOf(page, games);
  await study.getByRole("button", { name: "Next page" }).click();
  await expect(study).toContainText("13–24 of 1000");
  await expect(times(study).first()).toHaveText((games.at(-13).ms / 1000).toFixed(3));
  await study.getByRole("button", { name: "Win rate" }).click();
  await expect(study.getByRole("img", { name: "Win rate over 1000 games" })).toBeVisible();
});

test("damage is reported, and the games around it are still shown", async ({ page }) => {
  await openHistoryOf(page, GAMES);
  await page.evaluate(async () => {
    const opening = indexedDB.open("minestone");
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction("heads", "readwrite");
    writing.objectStore("heads").put("rubbish", [0, 9]);
    await new Promise((done) => (writing.oncomplete = done));
  });
  const study = await openHistory(page);
  await expect(study.getByRole("alert")).toContainText("damaged");
  await expect(tile(study, "Best time")).toHaveText("60.123 s");
});

test("blocked storage is explained", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await expect((await openHistory(page)).getByRole("alert")).toContainText("blocks storage");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the history fits the screen in Chinese and Vietnamese", async ({ page }) => {
    const study = await openHistoryOf(page, career(40));
    for (const [lang, words] of Object.entries({ zh: "最长连胜", vi: "Chuỗi thắng dài nhất" })) {
      await page.locator("#language").selectOption(lang);
      await expect(study).toContainText(words);
      expect(await study.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    }
    await expectAccessible(page);
  });
});
