import { cellCentre, clickCell, expect, expectAccessible, openGame, test } from "../support/index.js";
import { BEFORE_DOUBLE_THREE, BEFORE_FIVE, button, card, cell, click, moves, noteEvents, openRules, pixel, status } from "./helpers.js";

const TWO_PLAYERS = "/gomoku/?opponent=human";

test("five wins in each direction, and a restart leaves one stone for one click", async ({ page }) => {
  const game = await openGame(page, TWO_PLAYERS);
  for (const line of ["k1 l1 n1 o1 m1", "a15 a14 a13 a12 a11", "k5 l4 m3 n2 o1", "k11 l12 m13 n14 o15"]) {
    const played = line.split(" ").flatMap((black, turn) => [black, `e${2 * turn + 1}`]).slice(0, 9).join(" ");
    await click(game, played);
    expect([await moves(game), await status(game)]).toEqual([played, "black"]);
    await expect(card(game)).toContainText("Black wins");
    await expect(game.getByRole("gridcell", { name: "winning line" })).toHaveCount(5);
    await button(game, "Play again").click();
  }
  await expect(game.locator(".score b")).toHaveText("4 : 0");
});

test("a click goes to the nearest point; on a stone, off the board or after the end it does nothing", async ({ page }) => {
  const game = await openGame(page, `/gomoku/?moves=${BEFORE_FIVE}`);
  const events = await noteEvents(game);
  await click(game, "a1");
  await clickCell(game, 7, 7, { button: "right" });
  await game.locator("canvas").click({ position: { x: 6, y: 200 } });
  expect(await moves(game)).toBe(BEFORE_FIVE);
  const area = await game.evaluate((element, at) => element.cellRect(...at).toJSON(), cell("a5"));
  await page.mouse.click(area.x + area.width * 0.92, area.y + area.height * 0.08);
  await click(game, "b5");
  expect(await moves(game)).toBe(`${BEFORE_FIVE} a5`);
  expect(await events()).toEqual(["start", "change", "finish black"]);
});

test("the methods play, refuse, undo and restart, and a full board is a draw", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?cols=3&rows=3&moves=b2a1a2c2b1b3c1a3");
  const answers = await game.evaluate((element) => [
    [[1, 1], [3, 0], [-1, 0], [1.5, 0], [2, 0]].map((at) => element.play(...at)),
    element.status,
    element.undo() && element.status,
    element.newGame() ?? element.moves,
    element.undo(),
  ]);
  expect(answers).toEqual([[false, false, false, false, true], "draw", "playing", "", false]);
});

test("stones have their colours, the last move a ring, and the mouse a ghost", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?moves=c3f5");
  const isRed = ([red, green]) => red > 190 && green < 90;
  expect(Math.max(...(await pixel(game, "c3")))).toBeLessThan(12);
  expect(await pixel(game, "f5")).toEqual([254, 254, 254]);
  expect([isRed(await pixel(game, "f5", 0.32, 0.32)), isRed(await pixel(game, "c3", 0.32, 0.32))]).toEqual([true, false]);
  const [bare] = await pixel(game, "k9", 0.2, 0.2);
  const { x, y } = await cellCentre(game, ...cell("k9"));
  await page.mouse.move(x, y);
  await expect.poll(async () => (await pixel(game, "k9", 0.2, 0.2))[0]).toBeLessThan(bare - 60);
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await pixel(game, "k9", 0.2, 0.2))[0]).toBeGreaterThan(bare - 3);
});

test("caro is X and O on paper, and a five blocked at both ends does not win", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?rule=caro&moves=d8c8e8i8f8a1g8a3");
  await click(game, "h8");
  await expect(card(game)).toContainText("O to move");
  const [red, , blue] = await pixel(game, "d8");
  expect(blue).toBeGreaterThan(red + 60);
  expect(await pixel(game, "c8")).toEqual([253, 251, 242]);
});

test("a board given in pixels has that size and a margin of one radius", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 560 });
  const game = await openGame(page, "/gomoku/?width=400&cell-size=30&stone-radius=13");
  const canvas = await game.locator("canvas").boundingBox();
  expect([canvas.width, canvas.height]).toEqual([400, 400]);
  await page.mouse.click(canvas.x + 13, canvas.y + 13);
  await page.mouse.click(canvas.x + 373, canvas.y + 373);
  await page.mouse.click(canvas.x + 397, canvas.y + 200);
  expect(await moves(game)).toBe("a13 m1");
});

test("a forbidden point is marked, and a click on it is refused with the reason", async ({ page }) => {
  const game = await openGame(page, `/gomoku/?rule=renju&moves=${BEFORE_DOUBLE_THREE}`);
  expect(await pixel(game, "h8", 0, 0.15)).toEqual([207, 31, 46]);
  await expect(game.getByRole("gridcell", { name: "forbidden" })).toHaveAccessibleName("h8, empty, forbidden, double three");
  await click(game, "h8");
  await expect(card(game)).toContainText("h8 is forbidden to Black: double three.");
  expect(await moves(game)).toMatch(/a7$/);
});

test("an invalid attribute names its range and keeps the game; a valid one takes effect", async ({ page }) => {
  const game = await openGame(page, TWO_PLAYERS);
  const set = (name, value) => game.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await click(game, "h8");
  await set("cols", "27");
  await expect(game.getByRole("alert")).toContainText("cols must be a whole number from 3 to 26.");
  await set("cols", "15");
  await set("lang", "vi");
  await expect(card(game)).toContainText("Tới lượt Trắng");
  expect([await moves(game), await game.getByRole("alert").count()]).toEqual(["h8", 0]);
  await set("cols", "9");
  await expect(game.getByRole("gridcell")).toHaveCount(9 * 15);
  expect(await moves(game)).toBe("");
});

test("the dialog refuses bad values with the reason, and starts a good board", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?moves=h8");
  await openRules(game);
  await game.getByLabel("Columns").fill("");
  await button(game, "Start game").click();
  await expect(game.getByRole("alert")).toHaveText("Columns must be a whole number from 3 to 26.");
  await game.getByLabel("Columns").fill("20");
  await game.getByRole("combobox", { name: "Rule" }).selectOption("Renju");
  await game.getByLabel("In a row to win").fill("6");
  await page.keyboard.press("Enter");
  await expect(game.getByRole("alert")).toContainText("must be 5 in renju");
  await expectAccessible(page);
  expect(await moves(game)).toBe("h8");
  await game.getByLabel("In a row to win").fill("5");
  await page.keyboard.press("Enter");
  await expect(game.getByRole("gridcell")).toHaveCount(20 * 15);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a game is won by keyboard and announced, with nothing for axe to find (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const game = await openGame(page, "/gomoku/?moves=d8a1e8a3f8a5");
    await game.getByRole("grid").focus();
    for (const key of ["Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
    await expect(game.getByRole("status")).toContainText("White played h9. Black to move");
    for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await expect(game.getByRole("status")).toContainText(/Black wins.*5 in a row, d8 to h8/);
    await page.keyboard.press("Tab");
    await expect(button(game, "Play again")).toBeFocused();
    await expectAccessible(page);
  });
}
