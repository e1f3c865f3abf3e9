// Sound, motion, and what is in view when a game ends.
import { GAMES, button } from "../documents/support.js";
import { BEFORE_FIVE, click, flipSetting, pixel } from "../gomoku/helpers.js";
import { SMALL_CLOSED, cellPixels, moveTo, openMines, openSmall, position, status } from "../minesweeper/board.js";
import { createRoom, test } from "../rooms/visitors.js";
import { PHONE, clickCell, expect, openGame, openGuest, settle } from "../support/index.js";

const WINNING = `/gomoku/?opponent=human&moves=${BEFORE_FIVE}`;

/** Returns a function that counts the tones since it was last called. */
async function listen(page) {
  await page.addInitScript(() => {
    globalThis.tones = 0;
    OscillatorNode.prototype.start = () => globalThis.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  return async () => (await settle(page), page.evaluate(() => [globalThis.tones, (globalThis.tones = 0)][0]));
}

/** Returns a function that lists the kinds of animation that have begun on the board. */
async function watch(game) {
  await game.evaluate((it) => {
    globalThis.moved = new Set();
    it.shadowRoot.addEventListener("animationstart", ({ target }) => target.matches("i") && globalThis.moved.add(target.className.replace(/ token.*/, "")));
  });
  return () => game.evaluate(() => [...globalThis.moved].sort());
}

test("both games sound on their pages, one switch silences both, and a guest is silent until asked", async ({ page }) => {
  const heard = await listen(page);
  const tonesOf = async (open, x) => {
    const counts = [];
    for (const { address, move } of Object.values(GAMES)) counts.push((await move(await open(page, address), x), await heard()));
    return counts;
  };
  expect([await tonesOf(openGame, 0), await tonesOf(openGuest, 0)]).toEqual([[1, 1], [0, 0]]);
  await flipSetting(await openGame(page, "/minesweeper/"), "Sound");
  expect(await tonesOf(openGame, 1)).toEqual([0, 0]);
  await flipSetting(await openGame(page, "/gomoku/"), "Sound");
  expect(await tonesOf(openGuest, 1)).toEqual([1, 1]);
});

test("a best time looks and sounds like more than a win", async ({ page }) => {
  const heard = await listen(page);
  const game = await openMines(page, "cols=3&rows=3&mines=8");
  const moved = await watch(game);
  await clickCell(game, 1, 1);
  await expect.poll(moved).toEqual(["confetti", "confetti gold"]);
  const best = await heard();
  await button(game, "Retry this board").click();
  await clickCell(game, 1, 1);
  const win = await heard();
  expect([win > 1, best > win]).toEqual([true, true]);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`openings ripple, flags plant, stones land and the five is drawn through: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const expectMotion = async (moved, kinds) => {
      await settle(page);
      await expect.poll(moved).toEqual(reducedMotion === "reduce" ? [] : kinds);
    };
    const mines = await openSmall(page);
    const onMines = await watch(mines);
    await clickCell(mines, 4, 0);
    // It lands under the ripple, which takes no input.
    await clickCell(mines, 0, 0, { button: "right" });
    expect(await position(mines)).toContain("F1000");
    await expectMotion(onMines, ["plant", "ripple"]);
    const gomoku = await openGame(page, WINNING);
    const onGomoku = await watch(gomoku);
    await click(gomoku, "a5");
    await expectMotion(onGomoku, ["confetti", "land", "strike"]);
  });
}

const SCREENS = [[1366, 650], [1440, 900], [1920, 950], [360, 640], [390, 844]];
for (const [width, height] of SCREENS) {
  test.describe(() => {
    test.use({ ...(width < 400 && PHONE), viewport: { width, height } });

    test(`a result and its buttons are in view at ${width}x${height}`, async ({ page }) => {
      const expectResult = async (game, name) => {
        for (const label of ["Play again", "Review"]) await expect(button(game, label), name).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => scrollY), name).toBe(0);
      };
      for (const preset of ["beginner", "intermediate", "expert"]) {
        const game = await openMines(page, `preset=${preset}&seed=1`);
        await game.evaluate((it) => {
          for (let cell = 0; it.status !== "lost"; cell++) it.open(cell % 9, Math.floor(cell / 9));
        });
        await expectResult(game, preset);
      }
      const game = await openGame(page, WINNING);
      await game.evaluate((it) => it.play(0, 10));
      await expectResult(game, "gomoku");
    });
  });
}

test("a wide screen's margin has live figures and this sitting's games", async ({ page }) => {
  const game = await openSmall(page);
  await clickCell(game, 4, 0);
  await expect(game.locator(".live")).toContainText("92%");
  await clickCell(game, 0, 1);
  await button(game, "Play again").click();
  await expect(game.locator(".sitting")).toContainText("This sitting: 1 won of 1");
  await game.locator(".sitting").getByRole("link").click();
  await expect(page.getByRole("slider")).toBeVisible();
});

for (const name of ["Space", "the middle button"]) {
  test(`a fresh press of ${name} restarts, but not within half a second of the end`, async ({ page }) => {
    await page.clock.install();
    const game = await openSmall(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    const [down, up] = ["down", "up"].map((way) => () => (name === "Space" ? page.keyboard[way]("Space") : page.mouse[way]({ button: "middle" })));
    await clickCell(game, 0, 0);
    await page.clock.runFor(400);
    await down();
    await page.clock.runFor(400);
    if (name === "Space") await down();
    await moveTo(game, 4, 0);
    await up();
    expect(await status(game)).toBe("lost");
    await down();
    await up();
    expect(await position(game)).toBe(SMALL_CLOSED);
  });
}

test("each look has a dark board", async ({ page }) => {
  const brightness = async () => {
    const seen = [];
    for (const theme of ["classic", "flat"]) {
      const game = await openSmall(page, `theme=${theme}&cell-size=30`);
      await game.evaluate((it) => it.open(4, 0));
      await settle(page);
      seen.push(parseInt((await cellPixels(game, 3, 1))[15][15].slice(1, 3), 16));
    }
    for (const theme of ["wood", "paper"]) seen.push((await pixel(await openGame(page, `/gomoku/?theme=${theme}`), "c3", 0.25, 0.25))[0]);
    return seen;
  };
  const light = await brightness();
  await page.emulateMedia({ colorScheme: "dark" });
  expect((await brightness()).map((dark, look) => dark < light[look] - 50)).toEqual([true, true, true, true]);
});

test("a room lists its moves, and the tab's title and icon say whose turn it is", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const [host, guest] = [await visit(link), await visit(link)];
  const expectTurn = async ({ page }, isTheirs) => {
    await expect(page).toHaveTitle(isTheirs ? /^● Your turn · / : /^[^●]/);
    await expect(page.locator("[rel=icon]")).toHaveAttribute("href", isTheirs ? /icon-turn\.svg$/ : /icon\.svg$/);
  };
  await expectTurn(host, true);
  await clickCell(host.game, 7, 7);
  await expectTurn(guest, true);
  await expectTurn(host, false);
  await expect(guest.game.getByRole("group", { name: "Moves" })).toContainText("h8");
});
