// When a module, the database or the host lets a page down.
import { cpSync, renameSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, button, menu, openHistory, unfinished } from "../documents/support.js";
import { BEFORE_FIVE, click } from "../gomoku/helpers.js";
import { test } from "../support/hosting.js";
import { expect, expectAccessible, openGame, openGuest, ready } from "../support/index.js";
import { releaseIn } from "../support/servers.js";

/** Has the modules' calls of this method trap, as a panic or exhausted memory does, so many times. */
const trap = (page, times) =>
  page.evaluate((left) => {
    const { createTextNode } = Document.prototype;
    Document.prototype.createTextNode = function (text) {
      if (left-- > 0) throw new WebAssembly.RuntimeError("unreachable");
      return createTextNode.call(this, text);
    };
  }, times);

for (const [name, { address, move, count }] of Object.entries(GAMES)) {
  test(`${name}: after a trap the player is told, and plays on in the same game`, async ({ page }) => {
    const game = await openGame(page, address);
    for (const x of [0, 1]) await move(game, x);
    await trap(page, 1);
    await button(game, "More").click();
    await expect(game.getByRole("alert")).toContainText("started again where it was last saved");
    await expectAccessible(page);
    await button(game.getByRole("alert"), "Close").click();
    await page.waitForTimeout(500);
    await move(await ready(game), 2);
    expect(await count(game)).toBe(3);
    await expect(unfinished(await openHistory(game))).toHaveCount(1);
  });

  test(`${name}: one that goes on failing says so, and a reload has the game`, async ({ page }) => {
    const game = await openGame(page, address);
    await move(game, 0);
    await trap(page, 1000);
    await button(game, "More").click();
    await expect(game.getByRole("alert")).toContainText("Your game is kept: reload the page");
    await page.reload();
    expect(await count(await ready(game))).toBe(1);
  });
}

const WINNING = `/gomoku/?opponent=human&moves=${BEFORE_FIVE}`;

test("a write over a dropped database connection is made again on a new one", async ({ page }) => {
  const game = await openGame(page, WINNING);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
      if (mode !== "readwrite") return transaction.call(this, stores, mode);
      IDBDatabase.prototype.transaction = transaction;
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await click(game, "a5");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain(" finished ");
  await expect(game.getByRole("alert")).toHaveCount(0);
  await expect(await openHistory(game)).toContainText("Black wins");
});

test("a later release's upgrade is not held up, and a tab that waits for it says why and keeps its game", async ({ page, context }) => {
  const game = await openGuest(page, WINNING);
  await openHistory(game);
  await page.keyboard.press("Escape");
  const later = await context.newPage();
  await later.goto("/");
  await later.evaluate(async () => {
    const opening = indexedDB.open("minestone", 1);
    await new Promise((opened) => (opening.onsuccess = opened));
    window.holder = opening.result;
    window.upgraded = new Promise((done) => (indexedDB.open("minestone", 2).onsuccess = done));
  });
  await page.bringToFront();
  await click(game, "a5");
  await expect(game.getByRole("alert")).toContainText("another tab may be updating it");
  await later.evaluate(async () => [window.holder.close(), void (await window.upgraded)]);
  await page.reload();
  await expect((await ready(game)).getByRole("alert")).toContainText("newer version");
  await expect(unfinished(await openHistory(game))).toHaveCount(1);
});

test("a page with no service worker takes no module from a later release", async ({ page, exported, scratch, host }) => {
  cpSync(exported, scratch, { recursive: true });
  const release = releaseIn(readFileSync(join(scratch, "minestone.js")));
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const game = await openGame(page, `${(await host(scratch)).url}gomoku/`);
  renameSync(join(scratch, release), join(scratch, "release-later"));
  await menu(game, "How to play");
  await expect(game.getByRole("alert")).toContainText("reload the page");
  const loose = asked.filter((path) => /\.(js|wasm|json)$/.test(path) && !path.startsWith(`/${release}`));
  expect(loose.sort()).toEqual(["/minestone.js", "/offline.js", "/page.js"]);
});
