// Rooms on real networks and small screens.
import { networkInterfaces } from "node:os";
import { openHistory } from "../documents/support.js";
import { menu } from "../gomoku/helpers.js";
import { launchOptions } from "../support/chromium.js";
import { PHONE, centreOf, clickCell, expect, openGame, ready, tap } from "../support/index.js";
import { startServer } from "../support/servers.js";
import { startRelay } from "./relay.js";
import { button, createRoom, expectAll, headline, test as base } from "./visitors.js";

const test = base.extend({
  relay: async ({ site }, use) => {
    const relay = await startRelay(site);
    await use(relay);
    relay.stop();
  },
});

// Playwright turns off the browser's cache of whole pages unless told not to.
test.use({ launchOptions: { ...launchOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

test("a player whose page waits in the cache for Back is away, and is back with it", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const [host, guest] = [await visit(link), await visit(link)];
  await clickCell(host.game, 7, 7);
  await expectAll([guest], "moves", "h8");
  await clickCell(guest.game, 8, 8);
  await expectAll([host], "moves", "h8 i7");
  await guest.page.evaluate(() => (window.wasKept = true));
  await guest.page.waitForTimeout(3000);
  await guest.page.getByRole("link", { name: "Minesweeper" }).click();
  await expect(host.game.locator(".presence.away")).toBeVisible();
  await clickCell(host.game, 0, 0);
  await guest.page.goBack({ waitUntil: "commit" });
  await expect(host.game.locator(".presence.away")).toBeHidden();
  const shown = () => guest.page.evaluate(() => window.wasKept && document.querySelector("[page]").moves).catch(() => {});
  await expect.poll(shown).toBe("h8 i7 a15");
});

test("an offer does not take a tap that was on its way to another button", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const [host, guest] = [await visit(link), await visit(link, { ...PHONE, reducedMotion: "reduce" })];
  await clickCell(host.game, 7, 7);
  await expect(headline(guest)).toHaveText("Your turn");
  await tap(guest.game, 8, 8);
  const place = await centreOf(button(guest, "Place i7"));
  // Looked at within the frame that shows the offer, so that no machine is too slow.
  const whenShown = guest.game.evaluate(async ({ shadowRoot }) => {
    while (!shadowRoot.querySelector(".offer")) await new Promise(requestAnimationFrame);
    return [...shadowRoot.querySelectorAll(".offer button")].map((it) => getComputedStyle(it).pointerEvents);
  });
  await button(host, "Offer draw").click();
  expect(await whenShown).toEqual(["none", "none"]);
  await guest.page.touchscreen.tap(place.x - 60, place.y);
  await expectAll([host], "moves", "h8 i7");
});

test("through a silent drop the clock runs and the absence counts down, and then the page is back", async ({ site, relay, visit }) => {
  const link = await createRoom(site, { game: "gomoku", clock: "1+0" });
  const [host, guest] = [await visit(link), await visit(relay.through(link))];
  await clickCell(host.game, 7, 7);
  await expectAll([guest], "moves", "h8");
  relay.cut();
  await expect(guest.game.getByRole("alert")).toContainText("Connection lost");
  for (const figure of [guest.game.getByRole("timer").first(), guest.game.getByText(/Be back within \d:\d\d/)]) {
    await expect(figure).not.toHaveText(await figure.textContent());
  }
  await clickCell(guest.game, 8, 8);
  relay.mend();
  await expectAll([host, guest], "moves", "h8 i7");
});

test("a reload sends the move that had not got through", async ({ site, relay, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const [host, guest] = [await visit(relay.through(link)), await visit(link)];
  await expect(headline(host)).toHaveText("Your turn");
  await host.page.evaluate(() => (WebSocket.prototype.send = () => {}));
  await clickCell(host.game, 7, 7);
  await host.page.reload();
  await expectAll([guest], "moves", "h8");
});

test("every page leads back to a live game, until that is over", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const [host] = [await visit(link), await visit(link)];
  const wayBack = host.page.getByRole("link", { name: "Back to your game" });
  await expect(wayBack).toBeHidden();
  await host.page.getByRole("link", { name: "Minesweeper" }).click();
  await wayBack.click();
  await expect(headline(host)).toHaveText("Your turn");
  await button(host, "Resign").click();
  await host.game.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(button(host, "Rematch")).toBeVisible();
  await host.page.goto(site.url);
  await expect(wayBack).toBeHidden();
});

for (const [width, height] of [[375, 553], [740, 330]]) {
  test(`at ${width}x${height} an offer's answers are in view with the board`, async ({ site, visit }) => {
    const link = await createRoom(site, { game: "gomoku", clock: "5+3" });
    const [host, guest] = [await visit(link), await visit(link, { ...PHONE, viewport: { width, height } })];
    await clickCell(host.game, 7, 7);
    await expect(headline(guest)).toHaveText("Your turn");
    await tap(guest.game, 8, 8);
    await expect(button(guest, "Place i7")).toBeInViewport({ ratio: 0.6 });
    await button(host, "Offer draw").click();
    for (const name of ["Accept", "Decline"]) await expect(button(guest, name)).toBeInViewport({ ratio: 1 });
    await expect(guest.game.locator("canvas")).toBeInViewport({ ratio: 0.95 });
  });
}

test("a race keeps the rule that every mine be flagged", async ({ page }) => {
  await menu(await openGame(page, "/minesweeper/?win-rule=flags"), "Play a friend");
  await page.waitForURL(/room/);
  await expect(page.locator("minestone-minesweeper")).toContainText("Also flag every mine.");
});

test("History tells a loss on time from a resignation, with the room's opening rule", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku", clock: "0.03+0", opening: "swap2" });
  const [host] = [await visit(link), await visit(link)];
  await clickCell(host.game, 7, 7);
  await expect(button(host, "Rematch")).toBeVisible();
  const game = await openGame(host.page, `${site.url}gomoku/`);
  await (await openHistory(game)).getByRole("button", { name: /Black ran out of time.*Swap2/ }).click();
  await expect(game.locator(".status")).toContainText("Black ran out of time");
});

test("a game is in History though its page was left before the database answered", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const [host] = [await visit(link), await visit(link)];
  await host.page.evaluate(() => (indexedDB.open = () => ({})));
  await clickCell(host.game, 7, 7);
  await expect(headline(host)).not.toHaveText("Your turn");
  await button(host, "Resign").click();
  await host.game.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(button(host, "Rematch")).toBeVisible();
  const game = await openGame(host.page, `${site.url}gomoku/`);
  await expect((await openHistory(game)).getByRole("button", { name: /resigned/ })).toHaveCount(1);
  expect(await host.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unfiled")))).toEqual([]);
});

for (const leavesFirst of [true, false]) {
  test(`a guest's seat follows them from a chat app that closes ${leavesFirst ? "before" : "after"} their browser opens`, async ({ site, visit }) => {
    const link = await createRoom(site, { game: "gomoku" });
    const [host, chatApp] = [await visit(link), await visit(link)];
    await clickCell(host.game, 7, 7);
    if (leavesFirst) await chatApp.page.close();
    const guest = await visit(link);
    await chatApp.page.close();
    await expect(headline(guest)).toHaveText("Your turn");
    await clickCell(guest.game, 8, 8);
    await expectAll([host], "moves", "h8 i7");
    await guest.page.close();
    await expect((await visit(link)).game).toContainText("You are watching.");
  });
}

test("behind a proxy that rewrites Host, the invitation is the address that the player sees", async ({ page, site }) => {
  await page.route("**/api/rooms", async (route) => {
    const url = await createRoom(site, { game: "gomoku" });
    await route.fulfill({ status: 201, json: { id: new URL(url).searchParams.get("id"), url: "http://127.0.0.1:1/wrong" } });
  });
  await menu(await openGame(page, "/gomoku/"), "Play a friend");
  await expect(page.getByRole("textbox")).toHaveValue(new RegExp(`^${site.url}room/`));
});

test("on plain HTTP, with no clipboard of the newer kind, Copy link still copies", async ({ site, visit }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.realClipboard = navigator.clipboard;
      delete Navigator.prototype.clipboard;
    });
  const link = await createRoom(site, { game: "gomoku" });
  const host = await visit(link, { prepare, permissions: ["clipboard-read"] });
  await button(host, "Copy link").click();
  await expect(host.game.locator(".invite")).toContainText("Copied.");
  expect(await host.page.evaluate(() => window.realClipboard.readText())).toBe(link);
});

test("with --host 0.0.0.0 the usual address gives invitations to the network's", async ({ page }) => {
  const own = Object.values(networkInterfaces()).flat().filter((it) => it.family === "IPv4" && !it.internal && !it.address.startsWith("169.254."));
  test.skip(!own.length, "this machine has no network address");
  const server = await startServer({ args: ["--host", "0.0.0.0"] });
  try {
    await menu(await openGame(page, `${server.url}gomoku/`), "Play a friend");
    await page.waitForURL(`${server.url}room/**`);
    const field = (await ready(page.locator("minestone-gomoku"))).getByRole("textbox");
    await expect(field).toHaveValue(new RegExp(`^http://(${own.map((it) => it.address).join("|")}):${server.port}/room/`));
  } finally {
    await server.stop();
  }
});
