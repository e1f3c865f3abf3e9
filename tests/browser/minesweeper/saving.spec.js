import { clickCell, expect, ready, test } from "../support/index.js";
import { SMALL_CLOSED, SMALL_OPENED, SMALL_WON, button, cellColours, chooseFromMenu, openMines, openSmall, position, setHidden, status } from "./board.js";

const figure = (game, name) => game.locator(".figures > div").filter({ has: game.page().getByText(name, { exact: true }) }).locator("dd");

async function reload(game) {
  await game.page().reload();
  await ready(game);
}

async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

async function winSmall(game) {
  await clickCell(game, 4, 0);
  await clickCell(game, 0, 1);
}

test("a reload brings back the board, its flags and its time", async ({ page }) => {
  await stopClock(page);
  const game = await openMines(page, "preset=expert");
  await clickCell(game, 15, 8);
  const closed = (await position(game)).split("\n").slice(1).join("").indexOf(".");
  await clickCell(game, closed % 30, Math.floor(closed / 30), { button: "right" });
  await page.clock.runFor(7500);
  const before = await position(game);
  await reload(game);
  expect([await status(game), await position(game)]).toEqual(["playing", before]);
  await expect(game.getByRole("timer")).toHaveText("Time: 7 s");
});

test("a game is on disk without any warning of the end, as a killed tab needs", async ({ page, context }) => {
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("minesweeper.game.");
  expect(await position(await openSmall(await context.newPage()))).toBe(SMALL_OPENED);
});

test("a link, the other game, settings and a change of language all leave the game in progress", async ({ page }) => {
  const game = await openMines(page);
  await game.getByRole("combobox", { name: "Board" }).selectOption({ label: "Expert" });
  await clickCell(game, 4, 4);
  const before = await position(game);
  await winSmall(await openSmall(page));
  await page.goto("/gomoku/");
  await openMines(page);
  await chooseFromMenu(game, "Settings");
  await game.getByLabel("The first click").selectOption({ label: "Is only safe" });
  await page.evaluate(() => (document.documentElement.lang = "vi"));
  await expect(game.getByRole("dialog", { name: "Cài đặt" })).toBeVisible();
  expect(await position(game)).toBe(before);
});

test("while paused or hidden the timer stops and the board is covered", async ({ page }) => {
  await stopClock(page);
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  const pauses = [
    [() => button(game, "Pause").click(), () => button(game.locator(".cover"), "Continue").click()],
    [() => setHidden(page, true), () => setHidden(page, false)],
  ];
  for (const [pause, resume] of pauses) {
    await page.clock.runFor(1250);
    await pause();
    await page.clock.runFor(30_000);
    await expect(game.locator(".cover")).toBeVisible();
    expect(await cellColours(game, 1, 0)).not.toContain("#0000ff");
    await expect(game.locator("#cell-1-0")).toHaveAttribute("aria-label", "Row 1, column 2: closed");
    await resume();
  }
  await clickCell(game, 0, 1);
  await page.clock.runFor(10);
  await expect(figure(game, "Time")).toHaveText("2.500 s");
});

test("the result gives the figures, and a loss its estimated time", async ({ page }) => {
  await stopClock(page);
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  await page.clock.runFor(1600);
  await clickCell(game, 0, 2, { button: "right" });
  await clickCell(game, 0, 0);
  await page.clock.runFor(10);
  const figures = { Time: "1.600 s", "3BV": "1/2", "3BV/s": "0.625", Efficiency: "33%", "Estimated time": "3.200 s", "Left clicks": "2", "Right clicks": "1", Chords: "0", Openings: "1", Islands: "1" };
  for (const [name, value] of Object.entries(figures)) await expect(figure(game, name)).toHaveText(value);
});

test("a finished game stays finished after a reload, and a later visit starts afresh", async ({ page }) => {
  const game = await openSmall(page);
  await winSmall(game);
  await reload(game);
  await clickCell(game, 0, 0, { button: "right" });
  expect([await status(game), await position(game)]).toEqual(["won", SMALL_WON]);
  await page.goto("/");
  expect(await position(await openSmall(page))).toBe(SMALL_CLOSED);
});

test("a clean win is a best time, and a retry of its board is not", async ({ page }) => {
  const game = await openMines(page, "cols=3&rows=3&mines=8");
  await clickCell(game, 1, 1);
  await expect(game.locator(".badge")).toHaveText("New best time");
  await button(game, "Retry this board").click();
  await clickCell(game, 1, 1);
  await expect(game.getByText("known beforehand, so it sets no record")).toBeVisible();
  await expect(game.locator(".badge")).toHaveCount(0);
});

test("a shared link gives another player the same mines", async ({ page, browser, baseURL }) => {
  const other = await (await browser.newContext({ baseURL, serviceWorkers: "block" })).newPage();
  const revealAll = (game) =>
    game.evaluate((element) => {
      for (let cell = 0; cell < 256; cell++) element.open(cell % 16, cell >> 4);
      return element.position;
    });
  const game = await openMines(page, "preset=intermediate");
  await clickCell(game, 3, 5);
  await chooseFromMenu(game, "Share this board");
  const link = new URL(await game.getByRole("textbox", { name: "Link" }).inputValue());
  await button(game, "Close").click();
  const theirs = await openMines(other, link.search.slice(1));
  await expect(theirs.getByText("Start at the tick: row 6, column 4.")).toBeVisible();
  await clickCell(theirs, 3, 5);
  expect(await revealAll(theirs)).toBe(await revealAll(game));

  await openMines(other, link.search.slice(1, -3));
  await expect(theirs.getByRole("alert")).toContainText("cut short or damaged");
  await other.context().close();
});

const FAULTS = {
  "blocks storage": () => Object.defineProperty(globalThis, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
  "storage is full": () => (Storage.prototype.setItem = () => { throw new DOMException("no", "QuotaExceededError"); }),
};
for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`the game plays and says so when the browser ${fault}`, async ({ page }) => {
    await page.addInitScript(cause);
    const game = await openSmall(page);
    await winSmall(game);
    await expect(game.getByRole("alert")).toContainText(fault);
    expect(await status(game)).toBe("won");
  });
}

test("a damaged save is explained, and a new game starts unless the tab has a copy", async ({ page }) => {
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  await page.goto("/");
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, localStorage[key].slice(0, -4))));
  const other = await openSmall(await page.context().newPage());
  await expect(other.getByRole("alert")).toContainText("saved game could not be read");
  expect(await position(other)).toBe(SMALL_CLOSED);
  await openSmall(page);
  await expect(game.getByRole("alert")).toContainText("own copy was used");
  expect(await position(game)).toBe(SMALL_OPENED);
});
