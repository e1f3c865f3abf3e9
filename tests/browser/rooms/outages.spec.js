import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { clickCell, expect, expectAccessible, openGame } from "../support/index.js";
import { binary, startFileHost, startServer, temporaryFolder } from "../support/servers.js";
import { button, createRoom, expectAll, headline, read, test } from "./visitors.js";

const blockStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });

test("after a killed server everyone comes back unasked, and a move made meanwhile counts once", async ({ visit }) => {
  const data = temporaryFolder();
  let server = await startServer({ data });
  try {
    const link = await createRoom(server, { game: "gomoku", clock: "10+0" });
    const everyone = [await visit(link), await visit(link), await visit(link)];
    const [host, guest, watcher] = everyone;
    await clickCell(host.game, 7, 7);
    await expectAll(everyone, "moves", "h8");

    await server.stop("SIGKILL");
    await expect(guest.game.getByRole("alert")).toContainText("Connection lost");
    await clickCell(guest.game, 8, 8);
    await clickCell(guest.game, 9, 9);
    expect(await read(guest, "moves")).toBe("h8");

    server = await startServer({ data, port: server.port });
    await expectAll(everyone, "moves", "h8 i7");
    await expect(guest.game.getByRole("alert")).toHaveCount(0);
    await expect(headline(host)).toHaveText("Your turn");
    await expect(watcher.game).toContainText("You are watching.");
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
});

test("a reload keeps the seat even without storage, and each side sees the other leave", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const host = await visit(link, { prepare: blockStorage });
  const guest = await visit(link);
  await host.page.reload();
  await expect(headline(host)).toHaveText("Your turn");

  await guest.page.goto(site.url);
  await expect(host.game.locator(".status")).toContainText(/Opponent is disconnected, and loses unless back within \d:\d\d/);
  await openGame(guest.page, link);
  await expect(host.game.locator(".status")).not.toContainText("disconnected");
  await clickCell(host.game, 7, 7);
  await expect(headline(guest)).toHaveText("Your turn");
});

test("a connection that goes silent is replaced", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "gomoku" });
  const lines = [];
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/socket$/, (line) => lines.push(line.connectToServer()));
  };
  const host = await visit(link);
  const guest = await visit(link, { prepare });
  for (const line of lines) line.onMessage(() => {});
  await clickCell(host.game, 7, 7);
  await expectAll([host], "moves", "h8");
  await guest.page.clock.fastForward(7_000);
  await expectAll([guest], "moves", "h8");
  expect(lines.length).toBeGreaterThan(1);
});

test("a closed, unknown or unreachable room gets a plain message and a way on", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "minesweeper" });
  const host = await visit(link);
  await button(host, "Close the room").click();
  await expect(host.game.getByRole("alert")).toHaveText("The room was closed.");
  await expectAccessible(host.page);
  for (const address of [link, `${site.url}room/?game=minesweeper&id=../../x`]) {
    await expect((await openGame(host.page, address)).getByRole("alert")).toContainText("This room was not found.");
  }
  await expect(host.page.getByRole("link", { name: "Back to Minesweeper" })).toHaveAttribute("href", `${site.url}minesweeper/`);

  const folder = temporaryFolder();
  execFileSync(binary(), ["export", folder]);
  const files = await startFileHost(folder);
  const game = await openGame(host.page, `${files.url}room/?game=gomoku&id=abc`);
  await expect(game.getByRole("alert")).toContainText("needs a Minestone server");
  await expect(game.getByRole("link", { name: "Back to Gomoku" })).toBeVisible();
  await files.stop();
  rmSync(folder, { recursive: true });
});
