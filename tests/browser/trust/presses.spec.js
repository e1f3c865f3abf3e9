// One touch does one thing.
import { closeDialog, reload } from "../documents/support.js";
import { button, card, click, menu, moves } from "../gomoku/helpers.js";
import { SMALL_CLOSED, SMALL_OPENED, flagMode, moveTo, openMines, openSmall, position, status, touchScreen } from "../minesweeper/board.js";
import { PHONE, cellCentre, centreOf, clickCell, expect, openGame, pressTwice, settle, tap, test } from "../support/index.js";

async function drag(fingers, from, down, { rest = 0 } = {}) {
  await fingers("touchStart", from);
  await new Promise((rested) => setTimeout(rested, rest));
  for (let step = 1; step <= 8; step++) await fingers("touchMove", { x: from.x, y: from.y + (down * step) / 8 });
  await fingers("touchEnd");
}

for (const isTouch of [false, true]) {
  test.describe(isTouch ? "by touch" : "by mouse", () => {
    test.use(isTouch ? PHONE : {});

    test("the second half of a double press does not land on what appears", async ({ page }) => {
      const mines = await openMines(page, "preset=intermediate&seed=7");
      await mines.evaluate((it) => it.open(0, 0));
      const before = await position(mines);
      await (isTouch ? menu(mines, "Pause") : button(mines, "Pause").click());
      await pressTwice(page, await centreOf(button(mines.locator(".cover"), "Continue")), isTouch);
      await settle(page);
      await expect(mines.locator(".cover")).toHaveCount(0);
      expect(await position(mines)).toBe(before);

      const game = await openGame(page, "/gomoku/?opponent=human");
      for (const name of ["Start game", "Cancel", "Close"]) {
        await game.locator(".rule").click();
        await pressTwice(page, await centreOf(button(game.getByRole("dialog"), name)), isTouch);
        await settle(page);
        await expect(game.getByRole("dialog"), name).toHaveCount(0);
        await expect(card(game), name).not.toContainText("Tap again");
        expect(await moves(game), name).toBe("");
      }
    });

    test("a double press on Take Black takes Black, and nothing back", async ({ page }) => {
      const game = await openGame(page, "/gomoku/?opponent=human&opening=swap2");
      await game.evaluate((it) => [7, 8, 9].forEach((x) => it.play(x, 7)));
      await button(game, "Take Black").scrollIntoViewIfNeeded();
      await pressTwice(page, await centreOf(button(game, "Take Black")), isTouch);
      await settle(page);
      await expect(button(game, "Take Black")).toHaveCount(0);
      expect(await moves(game)).toBe("h8 i8 j8");
    });

    test("a press outside a dialog closes it and presses nothing behind", async ({ page }) => {
      await page.setViewportSize({ width: 1400, height: 900 });
      const game = await openGame(page, "/gomoku/?opponent=human&moves=h8i9");
      for (const name of ["New game", "Undo"]) {
        const spot = await centreOf(button(game, name));
        await menu(game, "Settings");
        await pressTwice(page, spot, isTouch);
        await settle(page);
        await expect(game.getByRole("dialog")).toHaveCount(0);
        expect(await moves(game), name).toBe("h8 i9");
      }
    });

    test("a double press on Play a friend opens one room", async ({ page }) => {
      const game = await openGame(page, "/gomoku/");
      let requests = 0;
      page.on("request", (request) => (requests += request.method() === "POST"));
      await button(game, "More").click();
      await settle(page);
      await pressTwice(page, await centreOf(button(game, "Play a friend")), isTouch);
      await page.waitForURL(/room/);
      expect(requests).toBe(1);
    });
  });
}

test("a button that stays can be pressed again at once", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?opponent=human&moves=h8i9j7");
  await button(game, "Undo").dblclick();
  expect(await moves(game)).toBe("h8");
});

test("a selection that is dragged out of a dialog leaves it open", async ({ page }) => {
  const game = await openMines(page);
  await menu(game, "How to play");
  const from = await centreOf(game.getByRole("dialog").locator("p").first());
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(5, from.y);
  await page.mouse.up();
  await expect(game.getByRole("dialog")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  for (const twice of [false, true]) {
    test(`the ${twice ? "double tap" : "tap"} that ends a game does not press the card that rises under it`, async ({ page }) => {
      const game = await openMines(page, "preset=expert&seed=7");
      await tap(game, 4, 6);
      await drag(await touchScreen(page), { x: 180, y: 500 }, -300);
      await (twice ? pressTwice(page, await cellCentre(game, 7, 14), true) : tap(game, 7, 14));
      await settle(page);
      expect(await status(game)).toBe("lost");
      await expect(button(game, "Play again")).toBeInViewport();
      await expect(game.getByRole("dialog")).toHaveCount(0);
    });
  }

  test("a finger that rests before it pans leaves no flag, opens nothing and places no stone", async ({ page }) => {
    const fingers = await touchScreen(page);
    const game = await openMines(page, "preset=expert&seed=7");
    const closed = await position(game);
    for (const flags of [false, true]) {
      await flagMode(game).setChecked(flags);
      await drag(fingers, { x: 180, y: 400 }, -80, { rest: 700 });
      expect(await position(game), `flag mode: ${flags}`).toBe(closed);
    }
    await page.evaluate(() => localStorage.setItem("minestone.gomoku.preferences", "1 one-tap"));
    const gomoku = await openGame(page, "/gomoku/?opponent=human");
    await drag(fingers, await cellCentre(gomoku, 7, 7), -80, { rest: 700 });
    expect(await moves(gomoku)).toBe("");
  });

  test("a pen flags by a long press, pans by a drag and opens by a tap", async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const pen = (type, { x, y }) =>
      session.send("Input.dispatchMouseEvent", { type, x, y, pointerType: "pen", button: "left", buttons: Number(type !== "mouseReleased"), clickCount: 1 });
    const game = await openMines(page, "preset=expert&seed=7");
    const first = await cellCentre(game, 0, 0);
    await pen("mousePressed", first);
    await expect.poll(() => position(game)).toMatch(/\nF\.{29}\n/);
    await pen("mouseReleased", first);
    await pen("mousePressed", { x: 250, y: 300 });
    await pen("mouseMoved", { x: 150, y: 300 });
    await pen("mouseReleased", { x: 150, y: 300 });
    expect([await status(game), (await cellCentre(game, 0, 0)).x]).toEqual(["ready", first.x - 100]);
    for (const type of ["mousePressed", "mouseReleased"]) await pen(type, { x: 150, y: 300 });
    expect(await status(game)).toBe("playing");
  });
});

test("keys act on the cell under the mouse, with no click, and can be changed", async ({ page }) => {
  let game = await openSmall(page);
  await moveTo(game, 0, 0);
  await page.keyboard.press("f");
  expect(await position(game)).toBe(SMALL_CLOSED.replace(".", "F"));
  await page.keyboard.press("f");
  await moveTo(game, 4, 0);
  await page.keyboard.press("Space");
  expect(await position(game)).toBe(SMALL_OPENED);

  await menu(game, "Settings");
  await game.getByLabel("Key to flag").selectOption("Space");
  await game.getByLabel("Key to chord").selectOption("D");
  await expect(game.getByLabel("Key to open").locator("option:checked")).toHaveText("F");
  await closeDialog(game);
  game = await reload(game);
  await menu(game, "How to play");
  await expect(game.getByRole("dialog")).toContainText("Enter or F opens, Space flags, D chords.");
  await closeDialog(game);
  await moveTo(game, 0, 0);
  await page.keyboard.press("Space");
  await moveTo(game, 1, 0);
  await page.keyboard.press("c");
  expect(await position(game)).toBe(SMALL_OPENED.replace(".", "F"));
  await page.keyboard.press("d");
  expect(await status(game)).toBe("won");
});

test("the arrows take the keys back from the mouse", async ({ page }) => {
  const game = await openGame(page, "/gomoku/?opponent=human");
  await click(game, "h8");
  await clickCell(game, 7, 7, { button: "right" });
  await moveTo(game, 0, 0);
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await moves(game)).toBe("h8 a15 i8");
});
