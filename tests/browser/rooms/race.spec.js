import { execFileSync } from "node:child_process";
import { clickCell, expect, expectAccessible } from "../support/index.js";
import { binary } from "../support/servers.js";
import { button, createRoom, expectAll, noteEvents, read, test } from "./visitors.js";

/** What follows from the racer's own view. */
async function solve(racer) {
  const input = `${await read(racer, "position")}\n`;
  return JSON.parse(execFileSync(binary(), ["mines", "solve", "--json", "--no-best", "-"], { input }));
}

async function change(racer, act) {
  const before = await read(racer, "position");
  await act();
  await expect.poll(() => read(racer, "position"), { intervals: [20] }).not.toBe(before);
}

const openSafeCell = async (racer, [x, y]) => change(racer, () => clickCell(racer.game, x, y));

test("a race starts by itself, is cleared without a guess, and shows a watcher no cell", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "minesweeper", cols: 7, rows: 7, mines: 8 });
  const host = await visit(link);
  const events = await noteEvents(host);
  expect(await host.game.evaluate((game) => [game.status, game.open(0, 0)])).toEqual(["ready", false]);
  await expect(host.game.evaluate((game) => game.open(-1, 0))).rejects.toThrow("x must be a whole number from 0 to");
  const guest = await visit(link);
  const frames = [];
  const prepare = (page) => page.on("websocket", (socket) => socket.on("framereceived", (frame) => frames.push(frame.payload)));
  const watcher = await visit(link, { prepare });
  await expectAll([host, guest, watcher], "status", "playing");
  const opening = await read(host, "position");
  expect(opening).toMatch(/0/);
  expect(await read(guest, "position")).toBe(opening);
  await expectAccessible(host.page);
  await expectAccessible(watcher.page);

  while ((await read(host, "status")) === "playing") await openSafeCell(host, (await solve(host)).safe[0]);
  await expectAll([guest], "status", "lost");
  await expect(guest.game.getByRole("progressbar", { name: "Cleared by Opponent" })).toHaveAttribute("value", "100");
  await expect(watcher.game).toContainText(/Player 1 cleared the board in [\d.]+ s/);
  expect(await events()).toEqual(["start playing", "win won", "finish won"]);
  const live = frames.map((frame) => JSON.parse(frame).room).filter((room) => room && !room.phase.over);
  expect(live.length).toBeGreaterThan(0);
  for (const { table } of live) expect(table.minesweeper).toMatchObject({ positions: [null, null], layout: null });
});

test("flags outlive a reload, a mine loses, and a rematch deals again", async ({ site, visit }) => {
  const link = await createRoom(site, { game: "minesweeper", preset: "expert" });
  const host = await visit(link);
  const guest = await visit(link);
  await expectAll([host, guest], "status", "playing");
  let known;
  while (!(known = await solve(guest)).mines.length) await openSafeCell(guest, known.safe[0]);
  const mine = known.mines[0];

  await change(guest, () => clickCell(guest.game, ...mine, { button: "right" }));
  const flagged = await read(guest, "position");
  expect(flagged.split("\n")[mine[1] + 1][mine[0]]).toBe("F");
  await guest.page.reload();
  await expectAll([guest], "position", flagged);

  await guest.game.evaluate((game, cell) => game.flag(...cell) && game.open(...cell), mine);
  await expectAll([host], "status", "won");
  await expect(guest.game.locator(".status")).toContainText("You hit a mine.");
  await button(host, "Opponent").click();
  expect(await read(host, "position")).toContain("X");

  await button(guest, "Rematch").click();
  await button(host, "Accept").click();
  await expectAll([host, guest], "status", "playing");
  expect(await read(host, "position")).toMatch(/^30x16\/99[\n.0-8]+$/);
});
