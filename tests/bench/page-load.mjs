// Download and time to the first board, on a slow phone with a slow network.
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import {
  BUDGET_BYTES,
  GAMES,
  timeFirstBoard,
  weighFirstBoard,
} from "../browser/support/first-load.js";
import { PHONE } from "../browser/support/index.js";
import { startServer } from "../browser/support/servers.js";

const RUNS = 7;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

const site = await startServer();
const browser = await chromium.launch(launchOptions());

async function slowPage(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

/** A first visit in a new profile, and then a second in a new tab. */
async function twoVisits(game, serviceWorkers) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers });
  const page = await slowPage(context);
  const cold = await timeFirstBoard(page, site.url, game);
  if (serviceWorkers === "allow")
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  const repeat = await timeFirstBoard(await slowPage(context), site.url, game);
  await context.close();
  return { cold, repeat };
}

/** The same repeat visit to the lightest page, which has no game: what a new tab costs in any case. */
async function repeatVisitsWithoutGame() {
  const context = await browser.newContext(PHONE);
  const times = [];
  for (let run = 0; run <= RUNS; run++) {
    const page = await slowPage(context);
    await page.goto(`${site.url}404.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    times.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart));
    await page.close();
  }
  await context.close();
  return times.slice(1);
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function spread(milliseconds) {
  const times = milliseconds.map(Math.round).sort((a, b) => a - b);
  return `${times[times.length >> 1]} (${times[0]} to ${times.at(-1)})`;
}

function summary(visits) {
  const layoutShift = Math.max(...visits.map((visit) => visit.layoutShift));
  return {
    "takes input, ms": spread(visits.map((visit) => visit.readyMs)),
    "two frames later, ms": spread(visits.map((visit) => visit.paintedMs)),
    layoutShift,
  };
}

try {
  for (const game of GAMES) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const { sizes, total } = await weighFirstBoard(page, site.url, game);
    await page.close();
    console.log(`\n${game}: ${total} bytes with Brotli, of ${BUDGET_BYTES} allowed`, sizes);
    const floor = Math.round(2 * LATENCY_MS + (1000 * total) / BYTES_A_SECOND);
    console.log(
      `Baseline: two round trips and these bytes take ${floor} ms. Median and range of ${RUNS} runs:`,
    );

    const [runs, baseline] = [{ allow: [], block: [] }, await repeatVisitsWithoutGame()];
    for (let run = 0; run < RUNS; run++) {
      for (const mode of Object.keys(runs)) runs[mode].push(await twoVisits(game, mode));
    }
    console.table({
      cold: summary(runs.allow.map((run) => run.cold)),
      repeat: summary(runs.allow.map((run) => run.repeat)),
      "repeat, no service worker": summary(runs.block.map((run) => run.repeat)),
    });
    const ratio = median(runs.allow.map((run) => run.repeat.readyMs)) / median(baseline);
    console.log(`Baseline: a page with no game loads again in ${spread(baseline)} ms. A repeat visit takes ${ratio.toFixed(2)}x, target: 1.4x`);
  }
} finally {
  await browser.close();
  await site.stop();
}
