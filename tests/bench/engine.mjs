// The engine in a browser beside the same engine run natively: speed, download, memory, slowest move.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { launchOptions } from "../browser/support/chromium.js";
import { binary, root, startSite } from "../browser/support/servers.js";

const ROUNDS = 3;
const TIME_MS = 500;
const MODULE = "wasm/gomoku-worker";
const positions = readFileSync(join(root, "crates/gomoku/engine/benches/positions.txt"), "utf8").trim().split("\n");
const request = (moves, ask, more) => ({ settings: { width: 15, height: 15, rule: "freestyle", win_length: 5, ...more }, moves, ask });

function nativeSpeed(moves) {
  const words = ["gomoku", "analyze", "--json", "--moves", moves, "--time-ms", String(TIME_MS)];
  const { nodes, time_ms } = JSON.parse(execFileSync(binary(), words, { encoding: "utf8" }));
  return nodes / time_ms;
}

/** Runs in the page, not a worker, since only the module's owner can read the size of its memory. */
async function load(url) {
  const module = await import(url);
  const { memory } = await module.default();
  globalThis.send = (request) => {
    const reply = JSON.parse(module.handle(JSON.stringify(request), () => {}));
    if (reply.error) throw new Error(reply.error.detail);
    return { reply, bytes: memory.buffer.byteLength };
  };
}

const site = await startSite();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(load, `${site.url}${MODULE}.js`);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  // The thread's processor time, which other work on the machine does not add to.
  const busyMs = async () => 1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const send = async (...parts) => {
    const before = await busyMs();
    const answer = await page.evaluate((sent) => globalThis.send(sent), request(...parts));
    return { ...answer, ms: (await busyMs()) - before };
  };

  const best = { native: positions.map(() => 0), browser: positions.map(() => 0) };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, moves] of positions.entries()) {
      // A move of a searching level empties the table, so that each round does the same work.
      await send(moves, { move: { level: 5, seed: 1 } });
      const { reply, ms } = await send(moves, { analysis: { lines: 1, time_ms: TIME_MS } });
      best.browser[index] = Math.max(best.browser[index], reply.analysis.nodes / ms);
      best.native[index] = Math.max(best.native[index], nativeSpeed(moves));
    }
  }
  const [native, inBrowser] = [best.native, best.browser].map((all) => all.reduce((a, b) => a + b) / all.length);
  console.log(`thousand nodes a second: native ${native.toFixed(0)}, browser ${inBrowser.toFixed(0)} (${((100 * inBrowser) / native).toFixed(0)}%)`);

  let [slowest, agreed] = [0, 0];
  for (const moves of positions) {
    slowest = Math.max(slowest, (await send(moves, { move: { level: 8, seed: 7 } })).ms);
    // Level 7, because on a busy machine the clock could cut level 8 short.
    const { reply } = await send(moves, { move: { level: 7, seed: 7 } });
    const words = ["gomoku", "analyze", "--json", "--moves", moves, "--level", "7", "--seed", "7"];
    agreed += Number(JSON.parse(execFileSync(binary(), words, { encoding: "utf8" })).best === reply.move.point);
  }
  console.log(`level 8: slowest move ${slowest.toFixed(0)} ms of processor time; level 7 gave the native move in ${agreed} of ${positions.length} positions`);

  let most = 0;
  for (const rule of ["freestyle", "standard", "renju", "caro", "caro-exact"]) {
    most = (await send(positions[0], { move: { level: 7, seed: 1 } }, { width: 26, height: 26, rule })).bytes;
  }
  console.log(`memory after a move under every rule on 26x26: ${(most / 2 ** 20).toFixed(1)} MiB`);

  const files = await Promise.all([".js", "_bg.wasm"].map(async (end) => (await fetch(site.url + MODULE + end)).arrayBuffer()));
  const bytes = files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0);
  console.log(`engine and weights with Brotli: ${(bytes / 1000).toFixed(0)} KB`);
} finally {
  await browser.close();
  await site.stop();
}
