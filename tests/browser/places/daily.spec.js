// One board and one puzzle a day, the first attempt at each, and the streak.
import { menu, reload } from "../documents/support.js";
import { PUZZLES, verdict } from "../gomoku-study/helpers.js";
import { click, moves } from "../gomoku/helpers.js";
import { button, position, status } from "../minesweeper/board.js";
import { clickCell, expect, expectAccessible, openGuest, openPlace, read, test } from "../support/index.js";

test.use({ timezoneId: "America/New_York" });

const MONDAY = "2027-03-01";
/** A day's board is the same in every release. */
const MONDAYS_MINES = "........./....**.../.....*..*/*.......*/........*/......*.*/........./......*../.........";
const DAILY = "/minesweeper/daily/";

const card = (page) => page.locator("minestone-daily");
const at = (page, day, time = "12:00") => page.clock.setFixedTime(`${day}T${time}:00-05:00`);
const attempts = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(".daily."))));

async function begin(game) {
  const [cols, rows] = (await position(game)).match(/\d+/g);
  await clickCell(game, cols >> 1, rows >> 1);
  await expect.poll(() => status(game)).toBe("playing");
}

/** Opens cells in order until one is a mine, and gives the mines. */
async function lose(game) {
  const cols = parseInt(await position(game));
  await game.evaluate((it, cols) => {
    for (let cell = 0; it.status === "playing"; cell++) it.open(cell % cols, Math.floor(cell / cols));
  }, cols);
  return (await position(game)).split("\n").slice(1).map((row) => row.replace(/[^*X]/g, ".").replace("X", "*")).join("/");
}

const winMonday = (game) =>
  game.evaluate((it, mines) => mines.split("/").forEach((row, y) => [...row].forEach((cell, x) => cell === "." && it.open(x, y))), MONDAYS_MINES);

async function haveWon(page, days) {
  await page.goto("/embed/");
  await page.evaluate((all) => all.forEach((day) => localStorage.setItem(`minestone.minesweeper.daily.${day}`, "1 won 5000")), days);
}

test("a day has one board in every time zone and for every guest, begun only at its centre", async ({ page, browser, baseURL }) => {
  await at(page, MONDAY, "23:30");
  const game = await openPlace(page, DAILY);
  await expect(game.getByRole("switch", { name: "No guess" })).toBeChecked();
  await clickCell(game, 0, 0);
  expect(await status(game)).toBe("ready");
  await begin(game);
  expect(await lose(game)).toBe(MONDAYS_MINES);

  const hanoi = await browser.newPage({ baseURL, serviceWorkers: "block", timezoneId: "Asia/Ho_Chi_Minh" });
  await hanoi.clock.setFixedTime(`${MONDAY}T00:30:00+07:00`);
  const guest = await openGuest(hanoi, "/minesweeper/?daily");
  await begin(guest);
  expect(await lose(guest)).toBe(MONDAYS_MINES);
  await hanoi.close();
});

test("cells that are proved safe clear each day of a week, and later days have more mines", async ({ page }) => {
  await at(page, "2027-03-08");
  const counts = [];
  for (let day = 1; day <= 7; day++) {
    const game = await openPlace(page, `${DAILY}?day=2027-03-0${day}`);
    counts.push(Number((await position(game)).match(/\/(\d+)/)[1]));
    await begin(game);
    await menu(game, "Mine odds");
    const safe = game.getByRole("gridcell", { name: "closed, safe" });
    while ((await status(game)) === "playing") {
      await expect(safe.first()).toBeAttached();
      const cells = await safe.evaluateAll((all) => all.map(({ id }) => id.match(/\d+/g).map(Number)));
      await game.evaluate((it, all) => all.forEach((cell) => it.open(...cell)), cells);
    }
    expect(await status(game)).toBe("won");
  }
  expect(counts).toEqual([10, 14, 20, 24, 33, 38, 47]);
});

test("a win counts, is shared without a spoiler, and shows on the home page", async ({ page }) => {
  await at(page, MONDAY);
  await haveWon(page, ["2027-02-26", "2027-02-27"]);
  const game = await openPlace(page, DAILY);
  await begin(game);
  await winMonday(game);
  await expect(card(page)).toContainText(/Cleared in.*Streak: 3 days/);
  await expect(game).not.toContainText("no record");
  await button(card(page), "Share").click();
  const link = new URL(DAILY, page.url());
  await expect(card(page).getByRole("textbox")).toHaveValue(new RegExp(`^Minestone daily Minesweeper, ${MONDAY}\n🟩{10}\nCleared in [\\d.]+ s · Streak: 3 days\n${link}$`, "u"));
  await expectAccessible(page);
  await page.goto("/");
  await expect(card(page)).toHaveText([/Cleared in.*Streak: 3 days/, /Not played yet/]);
});

test("only the first attempt counts, through a reload and a second tab", async ({ page, context }) => {
  await at(context, MONDAY);
  const [game, other] = [await openPlace(page, DAILY), await openPlace(await context.newPage(), DAILY)];
  await begin(game);
  await lose(await reload(game));
  await expect(card(page)).toContainText("Hit a mine");
  const first = await attempts(page);
  await begin(other);
  await winMonday(other);
  expect([await status(other), await attempts(page)]).toEqual(["won", first]);
  await expect(card(other.page())).toContainText(/Hit a mine.*practice/);
});

test("a loss in a second tab, which shows the mines, ends the attempt", async ({ page, context }) => {
  await at(context, MONDAY);
  const [game, other] = [await openPlace(page, DAILY), await openPlace(await context.newPage(), DAILY)];
  for (const tab of [game, other]) await begin(tab);
  await lose(other);
  await winMonday(game);
  await expect(card(page)).toContainText(/Hit a mine.*Streak: 0 days/);
});

test("starting again goes on with the attempt and its time, and Play again is the same board", async ({ page }) => {
  await page.clock.install({ time: new Date(`${MONDAY}T12:00-05:00`) });
  const game = await openPlace(page, DAILY);
  await begin(game);
  await page.clock.fastForward(500_000);
  await button(game, "New game").click();
  await begin(game);
  await winMonday(game);
  await expect(card(page)).toContainText(/Cleared in 5\d\d\.\d s.*Streak: 1 day/);
  await button(game, "Play again").click();
  await begin(game);
  expect(await lose(game)).toBe(MONDAYS_MINES);
  await expect(card(page)).toContainText("Cleared in");
});

test("begun at 23:59 and won at 00:01, it counts for its own day, and the new board is there", async ({ page }) => {
  await at(page, MONDAY, "23:59");
  const game = await openPlace(page, DAILY);
  await begin(game);
  await at(page, "2027-03-02", "00:01");
  await winMonday(await reload(game));
  await expect(card(page)).toContainText(/Mar 1.*Cleared.*Streak: 1 day/);
  await button(card(page), "Go to today’s").click();
  await expect(card(page)).toContainText("Mar 2");
  expect([await status(game), await position(game)]).toEqual(["ready", expect.stringMatching(/^9x9\/14/)]);
});

for (const [hours, midnight, before, after] of [[23, "2027-03-14T00:00-05:00", "13x15/47", "9x9/10"], [25, "2027-11-07T00:00-04:00", "13x15/47", "9x9/10"]]) {
  test(`on a day of ${hours} hours the countdown ends when the board changes`, async ({ page }) => {
    await page.clock.install({ time: new Date(midnight) });
    const game = await openPlace(page, DAILY);
    await expect(card(page)).toContainText(`Next in ${hours} h 0 min`);
    await page.clock.fastForward(hours * 3_600_000 - 150_000);
    await expect(card(page)).toContainText(/Next in 0 h [23] min/);
    expect(await position(game)).toContain(before);
    await page.clock.fastForward(150_000);
    await expect.poll(() => position(game)).toContain(after);
  });
}

test("a streak that has ended shows as ended, and one under a wrong clock comes back", async ({ page }) => {
  await haveWon(page, ["2027-02-27", "2027-02-28"]);
  for (const [day, streak] of [[MONDAY, 2], ["2027-03-03", 0], ["2031-01-01", 0], ["2001-01-01", 0], [MONDAY, 2]]) {
    await at(page, day);
    const game = await openPlace(page, DAILY);
    await expect(card(page)).toContainText(`Streak: ${streak} days`);
    if (!day.startsWith("2027")) await begin(game);
  }
});

test("the calendar opens a past day at its own address, which adds nothing to the streak", async ({ page }) => {
  await at(page, "2027-03-02");
  const game = await openPlace(page, DAILY);
  await card(page).getByText("Past days").click();
  await expect(card(page).getByRole("button", { name: "March 3," })).toBeDisabled();
  await card(page).getByRole("button", { name: "March 1," }).click();
  await page.waitForURL(`**/daily/?day=${MONDAY}`);
  await begin(game);
  await winMonday(game);
  await expect(card(page)).toContainText(/Cleared.*Streak: 0 days/);
  for (const day of ["2027-03-03", "soon"]) {
    await openPlace(page, `${DAILY}?day=${day}`);
    await expect(game.getByRole("alert")).toContainText(/day/);
  }
});

test("with a size, daily is a no-guess board of that size, and no attempt at the day", async ({ page }) => {
  await at(page, MONDAY);
  const game = await openGuest(page, "/minesweeper/?daily&preset=intermediate");
  await begin(game);
  expect(await position(game)).toMatch(/^16x16\/40/);
  await expect(game.getByRole("switch", { name: "No guess" })).toBeChecked();
  expect(await attempts(page)).toEqual({});
});

test("on a phone, a hint does not bring the daily's card over the board", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await at(page, MONDAY);
  const game = await openPlace(page, DAILY);
  await begin(game);
  await button(game, "Hint").click();
  await expect(button(game, "Why?")).toBeInViewport();
  const [board, hint] = [await game.locator("canvas").boundingBox(), await game.locator(".coach").boundingBox()];
  expect(hint.y).toBeGreaterThanOrEqual(board.y + board.height);
});

test("the daily puzzle is solved at the first attempt, and a wrong move outlasts a reload", async ({ page }) => {
  const open = async (day) => {
    await at(page, day);
    const study = await openPlace(page, "/gomoku/daily/");
    const shown = await moves(study);
    return { study, solution: PUZZLES.find((it) => it.moves === shown).solution };
  };
  const monday = await open(MONDAY);
  for (let move = 0; move < monday.solution.length; move += 2) {
    await expect.poll(async () => (await read(monday.study, "moves")).endsWith(monday.solution[move - 1] ?? "")).toBe(true);
    await click(monday.study, monday.solution[move]);
  }
  await expect(card(page)).toContainText(/Solved in \d moves.*Streak: 1 day/);
  await expectAccessible(page);

  const tuesday = await open("2027-03-02");
  expect(tuesday.solution).not.toEqual(monday.solution);
  await click(tuesday.study, "a1");
  await expect(verdict(tuesday.study)).toContainText("That is not it");
  await page.reload();
  await expect(card(page)).toContainText(/Not solved at the first attempt.*Streak: 1 day/);
});
