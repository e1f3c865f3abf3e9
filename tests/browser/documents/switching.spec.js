// Starting another game, and looking at something.
import { BEFORE_FIVE, click, moves } from "../gomoku/helpers.js";
import { SMALL, SMALL_OPENED, openMines, openSmall, position } from "../minesweeper/board.js";
import { PHONE, clickCell, expect, expectAccessible, openGame, openGuest, read, ready, test } from "../support/index.js";
import { GAMES, abandoned, button, closeDialog, inNewTab, menu, openHistory, reload, storedStates, unfinished } from "./support.js";

const WAY_BACK = "Back to last game";
/** A second press in the same place this soon counts as half of a double one. */
const DOUBLE_PRESS_MS = 400;

for (const [name, { address, move, count }] of Object.entries(GAMES)) {
  test(`${name}: New game offers the way back, also after a reload, until there is a move`, async ({ page }) => {
    const game = await openGame(page, address);
    await move(game, 0);
    await menu(game, "Settings");
    await closeDialog(game);
    await game.evaluate((element) => (element.newGame(), element.newGame()));
    expect(await count(await reload(game))).toBe(0);
    await button(game, WAY_BACK).click();
    expect(await count(game)).toBe(1);
    await game.evaluate((element) => element.newGame());
    await move(game, 3);
    await expect(button(game, WAY_BACK)).toHaveCount(0);
  });

  test(`${name}: History folds abandoned games away, goes on with one and deletes another`, async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    const game = await openGuest(page, address);
    for (const length of [3, 2, 1]) {
      await game.evaluate((element) => element.newGame());
      for (let x = 0; x < length; x++) await move(game, x);
    }
    const history = await openHistory(game);
    await expect(unfinished(history)).toHaveText([/On the board now/]);
    await expect(abandoned(history).first()).toBeHidden();
    await history.getByText("Abandoned (2)").click();
    await expectAccessible(page);
    await button(abandoned(history).first(), "Delete this game").dblclick();
    await button(history, "Delete").dblclick({ delay: 40 });
    await expect(abandoned(history)).toHaveCount(1);
    await page.waitForTimeout(DOUBLE_PRESS_MS);
    await button(abandoned(history), "Continue").dblclick({ delay: 40 });
    expect([await count(game), await count(await reload(game))]).toEqual([3, 3]);
    await expect(unfinished(await openHistory(game))).toHaveCount(2);
  });

  test(`${name}: the game on the board can be deleted, and stays deleted`, async ({ page }) => {
    const game = await openGuest(page, address);
    await move(game, 0);
    const history = await openHistory(game);
    await button(history, "Delete this game").click();
    await button(history, "Delete").click();
    await expect.poll(() => count(game)).toBe(0);
    expect([await count(await reload(game)), await storedStates(page)]).toEqual([0, ["deleted"]]);
  });

  test(`${name}: the oldest of forty abandoned games is still there`, async ({ page }) => {
    const game = await openGame(page, address);
    for (const x of [0, 1, 2]) await move(game, x);
    await game.evaluate((element) => {
      for (let round = 0; round < 40; round++) {
        element.newGame();
        (element.flag ?? element.play).call(element, 0, 0);
      }
    });
    await expect.poll(async () => (await storedStates(page)).length).toBeLessThan(15);
    const history = await openHistory(await reload(game));
    await history.getByText("Abandoned (40)").click();
    for (let turn = 0; turn < 2; turn++) await button(history, "Show more").click();
    await button(abandoned(history).last(), "Continue").click();
    expect(await count(game)).toBe(3);
  });
}

const SWITCHES = {
  "one key in the level list": async (game) => {
    await game.getByRole("combobox", { name: "Board" }).focus();
    await game.page().keyboard.press("Home");
  },
  "No guess": (game) => game.getByRole("switch", { name: "No guess" }).click(),
  "Daily board": (game) => menu(game, "Daily board"),
};
for (const [name, flip] of Object.entries(SWITCHES)) {
  test(`${name} in mid-game leaves the game to come back to`, async ({ page }) => {
    const game = await openGuest(page, `/minesweeper/?layout=${SMALL}`);
    await clickCell(game, 4, 0);
    await flip(game);
    await expect.poll(() => position(game)).not.toBe(SMALL_OPENED);
    await button(game, WAY_BACK).click();
    expect(await position(game)).toBe(SMALL_OPENED);
  });
}

test("Play this board, from a replay, leaves the game to come back to", async ({ page }) => {
  const game = await openSmall(page);
  await clickCell(game, 0, 0);
  await button(game, "Play again").click();
  await clickCell(game, 4, 0);
  const history = await openHistory(game);
  await history.getByRole("switch", { name: "first second" }).check();
  await history.getByRole("button", { name: "Watch the game of" }).click();
  await button(page, "Play this board").click();
  await button(game, WAY_BACK).click();
  expect(await position(game)).toBe(SMALL_OPENED);
});

test("looking at games from History and at records, with reloads, leaves the game", async ({ page }) => {
  const game = await openGame(page, GAMES.gomoku.address);
  for (const last of ["a5", "h8 b5"]) {
    await click(game, `${BEFORE_FIVE} ${last}`);
    await button(game, "Play again").click();
  }
  await click(game, "h8 i9");
  for (const place of [0, 1]) {
    await (await openHistory(game)).getByRole("button", { name: "wins" }).nth(place).click();
    await expect.poll(() => read(game, "status")).toBe(["white", "black"][place]);
    await reload(game);
  }
  for (const record of ["c3", "d4"]) {
    await menu(game, "Open a record");
    await game.getByRole("textbox").fill(record);
    await button(game, "Open").click();
    await expect.poll(() => moves(game)).toBe(record);
  }
  expect(await moves(await inNewTab(page, GAMES.gomoku.address))).toBe("h8 i9");
  await button(await reload(game), WAY_BACK).click();
  expect(await moves(game)).toBe("h8 i9");
});

test("Gomoku's variations and a half set-up position outlast Escape, a click outside and a reload", async ({ page }) => {
  const game = await openGuest(page, "/gomoku/?moves=h8");
  const open = async () => (await menu(game, "Analysis"), ready(game.locator("minestone-gomoku-study")));
  const study = await open();
  await click(study, "i9 j7");
  await closeDialog(game);
  expect(await moves(await open())).toBe("h8 i9 j7");
  await button(study, "Set up").click();
  await click(study, "a1 a2");
  await page.mouse.click(2, 2);
  await reload(game);
  await expect((await open()).getByText("Black: 2, White: 3.").last()).toBeVisible();
  await closeDialog(game);
  await click(game, "o15");
  expect(await moves(await open())).toBe("h8 o15");
  await button(study, "Back to last analysis").click();
  expect(await moves(study)).toBe("h8 i9 j7");
});

test("Minesweeper's set-up position outlasts Escape and a reload", async ({ page }) => {
  const game = await openGuest(page, "/minesweeper/");
  const open = async () => (await menu(game, "Analysis"), ready(game.locator("minestone-mines-analysis")));
  const board = await open();
  await clickCell(board, 2, 2);
  const made = await position(board);
  expect(made).toContain("..1......");
  await closeDialog(game);
  await reload(game);
  expect(await position(await open())).toBe(made);
  await closeDialog(game);
  await clickCell(game, 4, 4);
  await button(await open(), "Back to last analysis").click();
  expect(await position(board)).toBe(made);
});

test.describe(() => {
  test.use(PHONE);

  test("a double tap on the way back opens no cell", async ({ page }) => {
    const game = await openMines(page, "preset=intermediate&seed=3");
    await game.evaluate((element) => element.open(8, 8));
    const before = await position(game);
    await game.evaluate((element) => element.newGame());
    const { x, y, width, height } = await button(game, WAY_BACK).boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    expect(await position(game)).toBe(before);
  });
});

test("Daily board goes on with today's game, and No guess tells of the game on the board", async ({ page }) => {
  const game = await openGuest(page, "/minesweeper/");
  await game.getByRole("combobox", { name: "Board" }).selectOption({ label: "Expert" });
  await clickCell(game, 15, 8);
  await game.getByRole("switch", { name: "No guess" }).click();
  await button(game, WAY_BACK).click();
  await expect((await reload(game)).getByRole("switch", { name: "No guess" })).not.toBeChecked();
  await menu(game, "Daily board");
  await clickCell(game, 4, 4, { button: "right" });
  const begun = await position(game);
  expect(begun).toContain("F");
  await button(game, "New game").click();
  await menu(game, "Daily board");
  expect(await position(game)).toBe(begun);
});
