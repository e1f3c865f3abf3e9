// Boards to teach with.
import { reload } from "../documents/support.js";
import { scriptTag, writeFiles } from "../support/hosting.js";
import { PHONE, clickCell, expect, expectAccessible, openGame, read, ready, settle, tap } from "../support/index.js";
import { examples } from "../support/manual.js";
import { GAMES, HEAD, gomoku, listen, mines, set, test } from "./support.js";

const TASK = 'position="11211/....." layout="...../.*.*."';
const TASK_POSITION = "5x2/2\n11211\n.....";
const FOUR = "e5 e6 f5 f6 g5 g6 h5 a1";

const cell = (game, name) => game.getByRole("gridcell", { name, exact: true });
const stored = (page) => page.evaluate(async () => [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await indexedDB.databases())]);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the manual's post does what it says", async ({ page, foreignPage, gamesUrl: site }) => {
    const [body, ...untested] = examples("html", { site, path: "docs/diagrams.md" });
    expect(untested).toEqual([]);
    await foreignPage(`${HEAD}<main><h1>A post</h1>${body}</main>`);
    const [, , task, three] = await Promise.all((await page.locator(GAMES).all()).map(ready));
    await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
    await tap(task, 1, 1);
    await expect(page.locator("#result")).toHaveText("That was a mine.");
    await page.getByRole("button", { name: "Try again" }).tap();
    await expect(page.locator("#result")).toHaveText("");
    for (const x of [0, 2, 4]) await tap(task, x, 1);
    await expect(page.locator("#result")).toHaveText("Right!");
    await page.getByRole("button", { name: "Next move" }).tap();
    expect(await read(three, "moves")).toBe("c4 c5 d4 d5 e4 a7");
    await expectAccessible(page);
  });

  test("two boards alone fit side by side, whole and with no wasted height", async ({ page, post }) => {
    const boards = mines('controls="none" cols="7" rows="7"') + gomoku('controls="none" cols="7" rows="7"');
    for (const game of await post(`<div style="display:flex;gap:8px;align-items:start">${boards}</div>`)) {
      const [host, canvas] = [await game.boundingBox(), await game.locator("canvas").boundingBox()];
      const corner = await game.evaluate((it) => it.cellRect(6, 6).toJSON());
      expect(corner.right).toBeLessThanOrEqual(canvas.x + canvas.width + 0.5);
      expect(corner.width).toBeGreaterThan(20);
      expect(host.height - canvas.height).toBeLessThan(12);
      await expect(game.locator("button, select, input")).toHaveCount(0);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("nothing that a player does changes a readonly board, but a script does", async ({ page, post }) => {
  const [task, four] = await post(mines(`readonly ${TASK}`) + gomoku('readonly controls="none" cols="9" rows="9" moves="e5"'));
  for (const game of [task, four]) {
    await game.scrollIntoViewIfNeeded();
    for (const button of ["left", "right"]) await clickCell(game, 0, 1, { button });
    await game.getByRole("grid").focus();
    for (const key of ["ArrowDown", "Enter", "f", "u", "[", "n", "F2", "h"]) await page.keyboard.press(key);
    await expect(game.getByRole("grid")).toHaveAttribute("aria-readonly", "true");
    await expect(game.getByRole("button")).toHaveCount(0);
  }
  expect([await read(task, "position"), await read(four, "moves")]).toEqual([TASK_POSITION, "e5"]);
  expect(await task.evaluate((it) => (it.open(0, 1), it.position))).toBe("5x2/2\n11211\n1....");
  expect(await four.evaluate((it) => (it.play(0, 0), it.moves))).toBe("e5 a9");
  await task.evaluate((it) => it.removeAttribute("readonly"));
  await task.scrollIntoViewIfNeeded();
  await clickCell(task, 2, 1);
  expect(await read(task, "position")).toBe("5x2/2\n11211\n1.2..");
});

test("with save off nothing is stored, and a reload starts afresh", async ({ page, post }) => {
  const [board, four] = await post(mines('save="off" layout="*../.../..*"') + gomoku(`save="off" moves="${FOUR}"`));
  await board.evaluate((it) => (it.open(0, 0), it.newGame(), it.open(1, 1)));
  await four.evaluate((it) => (it.play(8, 10), it.newGame(), it.play(0, 0)));
  await four.getByRole("button", { name: "More" }).click();
  await four.getByRole("button", { name: "Settings" }).click();
  await four.getByRole("switch", { name: "Move numbers" }).click();
  await settle(page);
  expect(await stored(page)).toEqual([]);
  await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
  await page.reload();
  expect([await read(board, "status"), await read(four, "moves")]).toEqual(["ready", FOUR]);
});

test("a position's timer rests until its first move, and its game enters no history", async ({ page, post }) => {
  await page.clock.install();
  const [game] = await post(mines(TASK));
  const heard = await listen(game);
  await clickCell(game, 0, 0);
  await page.clock.runFor(30_000);
  await expect(game.getByRole("timer")).toHaveText(/\b0 /);
  await clickCell(game, 0, 1);
  expect(await heard()).toMatchObject([{ type: "start", x: 0, y: 1 }, { type: "change" }]);
  await page.clock.runFor(2000);
  expect(await read(await reload(game), "position")).toBe("5x2/2\n11211\n1....");
  const heardAgain = await listen(game);
  for (const x of [2, 4]) await clickCell(game, x, 1);
  const finish = (await heardAgain()).at(-1);
  expect([finish.status, finish.timeMs >= 2000, finish.timeMs < 30_000, finish.bbbv]).toEqual(["won", true, true, undefined]);
  await game.getByRole("button", { name: "Play again" }).click();
  await reload(game);
  await page.clock.runFor(3000);
  expect(await read(game, "position")).toBe(TASK_POSITION);
  await expect(game.getByRole("timer")).toHaveText(/\b0 /);
  await game.getByRole("button", { name: "More" }).click();
  await game.getByRole("button", { name: "History" }).click();
  await expect(game.locator("minestone-mines-study")).toContainText(/no (finished )?games/i);
});

test("a position alone is only shown, and one that contradicts its layout names the cell", async ({ post }) => {
  const [shown, wrong] = await post(mines('position="3x2/2\n  2X!\n  *.."') + mines('position="11311/....." layout="...../.*.*."'));
  expect(await shown.evaluate((it) => (it.open(1, 1), it.newGame(), [it.position, it.status]))).toEqual(["3x2/2\n2X!\n*..", "lost"]);
  await expect(wrong.getByRole("alert")).toContainText("row 1, column 3");
  await set(wrong, "position", "11211/.....");
  expect(await read(wrong, "position")).toBe(TASK_POSITION);
});

test("a wrong diagram shows its alert alone, and one with only a wrong extra keeps its board", async ({ post }) => {
  const wrong = mines('controls="none" position="19"') + gomoku('black="z99"');
  const games = await post(wrong + mines(`controls="none" save="false" ${TASK}`) + gomoku('controls="none" moves="h8" labels="h8"'));
  for (const [place, game] of games.entries()) {
    await expect(game.getByRole("alert")).toContainText([/^position: row 1/, /^black: “z99” must be a vacant point/, /^save must/, /such as c3:A:red/][place]);
    await expect(game.locator("[part=controls]")).toHaveCount(0);
    await expect(game.locator("canvas")).toBeVisible({ visible: place > 1 });
  }
  expect([await read(games[2], "position"), await read(games[3], "moves")]).toEqual([TASK_POSITION, "h8"]);
  await set(games[1], "black", "a1");
  await expect(cell(games[1], "a1, Black")).toBeAttached();
  await expect(games[1].locator("canvas")).toBeVisible();
});

test("a diagram has a width of its own in a table, a float and a figure, and gives way in a narrow window", async ({ page, post }) => {
  const boards = [gomoku('cols="7" rows="7" black="c4"'), mines('controls="none" position="0001.../0012.../001F..."')];
  const places = (html) => `<table><tr><td>${html}<td>${html}</table><div style="display:flex"><figure>${html}<figcaption>B</figcaption></figure></div>
    <figure style="float:right">${html}</figure>`;
  const games = await post(boards.map(places).join(""));
  const cells = () => Promise.all(games.map((game) => game.evaluate((it) => it.cellRect(0, 0).width)));
  expect((await cells()).filter((side) => side < 28 || side > 34)).toEqual([]);
  await page.setViewportSize({ width: 320, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(Math.min(...(await cells()))).toBeGreaterThan(16);
});

test("a press on a board alone lets the computer move, and the page's steps outlast the game", async ({ post }) => {
  const [game] = await post(gomoku(`controls="none" opponent="computer" level="1" moves="${FOUR}" ply="1"`));
  await clickCell(game, 0, 0);
  await expect.poll(() => read(game, "ply")).toBe(2);
  await clickCell(game, 14, 0);
  await expect.poll(() => read(game, "ply")).toBe(4);
  expect(await game.evaluate((it) => [3, 8].map((ply) => (it.goTo(ply), it.moves)))).toEqual(["e5 e6 f5", FOUR]);
});

test("what a reader played does not stand on a board that its author has made readonly", async ({ page, post, scratch, gamesUrl }) => {
  const boards = (more) => mines(`id="m" ${TASK} ${more}`) + gomoku(`id="g" moves="h8" ${more}`);
  const [task, four] = await post(boards(""));
  await task.evaluate((it) => it.open(0, 1));
  await four.evaluate((it) => it.play(0, 0));
  await settle(page);
  const republish = async (more) => {
    writeFiles(scratch, { "index.html": HEAD + scriptTag(gamesUrl) + boards(more) });
    await page.goto(page.url());
    await Promise.all([task, four].map(ready));
  };
  await republish("readonly");
  expect([await read(task, "position"), await read(four, "moves")]).toEqual([TASK_POSITION, "h8"]);
  await republish("");
  expect(await read(four, "moves")).toBe("h8 a15");
});

test("Share gives a position as it starts, on the site or on the page", async ({ page, post }) => {
  for (const share of ["site", "page"]) {
    const [task] = await post(mines(`share="${share}" save="off" ${TASK}`));
    await clickCell(task, 0, 1);
    await task.getByRole("button", { name: "More" }).click();
    await task.getByRole("button", { name: /^Share/ }).click();
    await page.goto(await task.locator("input[readonly]").inputValue());
    expect(await read(await ready(task), "position")).toBe(TASK_POSITION);
    await clickCell(task, 2, 1);
    expect(await read(task, "position")).toBe("5x2/2\n11211\n..2..");
  }
});

test("Gomoku opens at a ply and steps from a script, with numbers", async ({ post }) => {
  const [game] = await post(gomoku(`moves="${FOUR}" ply="2" numbers opponent="computer"`));
  const heard = await listen(game);
  await expect(cell(game, "e6, White, move 2, last move")).toBeAttached();
  expect(await game.evaluate((it) => [7, 0, 3].map((ply) => (it.goTo(ply), it.moves)))).toEqual([FOUR.slice(0, -3), "", "e5 e6 f5"]);
  expect((await heard()).map(({ type, ply }) => [type, ply])).toEqual([7, 0, 3].map((ply) => ["change", ply]));
  for (const ply of [9, -1, 1.5, undefined]) await expect(game.evaluate((it, bad) => it.goTo(bad), ply)).rejects.toThrow(/RangeError.*0 to 8/);
  await set(game, "ply", "1");
  await settle(game.page());
  expect(await read(game, "moves")).toBe("e5");
  await set(game, "ply", "9");
  await expect(game.getByRole("alert")).toContainText("ply must be a whole number from 0 to 8");
});

test("free stones take any shape, with moves on top", async ({ post }) => {
  const [game] = await post(gomoku('rule="renju" black="a1 b1 c1 d1 e1 f1 g8 f8 h9 h10" white="o15" turn="white" moves="a15 b15" ply="1" numbers'));
  for (const name of ["f1, Black", "o15, White", "a15, White, move 1, last move", "b15, empty"]) await expect(cell(game, name)).toBeAttached();
  await expect(game.getByRole("gridcell", { name: /^h8, empty, forbidden/ })).toBeAttached();
  expect(await game.evaluate((it) => [it.play(3, 3), (it.goTo(2), it.moves), (it.newGame(), it.ply)])).toEqual([false, "a15 b15", 1]);
  await set(game, "white", "a1");
  await expect(game.getByRole("alert")).toContainText(/white: .*a1/);
});

test("marks are painted, are met by a screen reader, and change without ending the game", async ({ page, post }) => {
  const [task, four] = await post(mines(`controls="none" ${TASK}`) + gomoku('controls="none" cols="7" rows="7"'));
  await clickCell(task, 0, 1);
  for (const game of [task, four]) {
    const picture = () => game.locator("canvas").evaluate((it) => it.toDataURL());
    for (const [name, value] of [["highlights", "2,1:red"], ["arrows", "2,0-2,1"], ["labels", "2,1:<b>"]]) {
      const before = await picture();
      await set(game, name, value);
      await expect.poll(picture).not.toBe(before);
    }
  }
  await expect(cell(task, "Row 2, column 3: closed, red highlight, green arrow from row 1, column 3, blue label <b>")).toBeAttached();
  await expect(cell(four, "c7, empty, green arrow to c6")).toBeAttached();
  await set(four, "arrows", "A1-g7");
  await expect(cell(four, "g7, empty, green arrow from a1")).toBeAttached();
  await set(task, "labels", "5,0:A");
  await expect(task.getByRole("alert")).toContainText("labels: “5,0:A” is off the board");
  expect(await read(task, "position")).toBe("5x2/2\n11211\n1....");
  await expectAccessible(page);
});

test("New game and a reload return to what the attributes describe", async ({ post }) => {
  const moves = "e5 e6 f5 f6 d5 a1";
  const [game] = await post(gomoku(`moves="${moves}"`));
  await clickCell(game, 7, 7);
  await game.getByRole("button", { name: "New game" }).click();
  expect(await read(game, "moves")).toBe(moves);
  await game.getByRole("button", { name: "Back to last game" }).click();
  expect(await read(game, "moves")).toBe(`${moves} h8`);
  await game.evaluate((it) => it.newGame());
  expect(await read(await reload(game), "moves")).toBe(moves);

  const [board] = await post(mines('layout="*../.../..*"'));
  await board.getByRole("combobox").selectOption({ label: "Expert" });
  await board.getByRole("button", { name: "New game" }).click();
  expect(await read(board, "position")).toMatch(/^3x3\/2/);
});

test("events tell the cell, the mover, and the figures that the game shows", async ({ post }) => {
  const [board] = await post(mines('layout="*../.../..*"'));
  const heard = await listen(board);
  await clickCell(board, 2, 0);
  await board.evaluate((it) => it.flag(0, 0));
  await settle(board.page());
  await clickCell(board, 0, 2);
  const events = await heard();
  expect(events).toMatchObject([
    { type: "start", x: 2, y: 0, action: "open", by: "player" },
    { type: "change" },
    { type: "change", x: 0, y: 0, action: "flag", by: "script" },
    { type: "change", x: 0, y: 2 },
    { type: "finish", status: "won", bbbv: 2, leftClicks: 2, rightClicks: 1, openings: 2 },
  ]);
  const { timeMs, bbbvPerSecond, efficiency } = events.at(-1);
  for (const figure of [`${(timeMs / 1000).toFixed(3)} s`, bbbvPerSecond.toFixed(3), `${efficiency}%`]) await expect(board.locator("dl")).toContainText(figure);

  const [game] = await post(gomoku(`moves="${FOUR.slice(0, -3)}" color="white" opponent="computer" level="1"`));
  const told = await listen(game);
  await clickCell(game, 0, 0);
  await expect.poll(() => read(game, "status")).toBe("black");
  const stones = await told();
  expect(stones).toMatchObject([
    { type: "start", x: 0, y: 0, mover: "white", by: "player", ply: 8 },
    { type: "change", x: 0, y: 0 },
    { type: "change", y: 10, mover: "black", by: "computer" },
    { type: "finish", y: 10, ply: 9, won: 0, lost: 1, drawn: 0 },
  ]);
  expect(stones.at(-1).timeMs).toBeGreaterThan(200);
});

test("the site's own pages show marks and positions too, from their address or from a script", async ({ page }) => {
  expect(await read(await openGame(page, "/minesweeper/?position=F10/.10"), "position")).toBe("3x2/1\nF10\n.10");
  const game = await openGame(page, "/gomoku/?opponent=human");
  await clickCell(game, 7, 7);
  await set(game, "labels", "h8:A");
  await expect(cell(game, "h8, Black, last move, blue label A")).toBeAttached();
});

test("a page can style the parts", async ({ post }) => {
  const parts = ["board", "frame", "controls", "status", "button", "head", "players", "moves"];
  const style = `<style>${parts.map((name, place) => `::part(${name}) { order: ${place + 1} }`).join("")}</style>`;
  const games = await post(style + mines("") + gomoku('moves="h8"'));
  const orders = await Promise.all(games.map((game) => game.locator("[part]").evaluateAll((all) => all.map((it) => getComputedStyle(it).order))));
  expect(new Set(orders.flat())).toEqual(new Set(parts.map((_, place) => String(place + 1))));
});
