// Download and time to the first board, on a slow phone with a slow network.
// Its argument is the binary of the first release, whose home page is the baseline of a repeat visit.
// Without one, the baseline is this site's lightest page, which is harder to match.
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

const RUNS = 15;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

const site = await startServer();
const [release] = process.argv.slice(2);
const baselineSite = release ? await startServer({ program: release }) : undefined;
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
async function twoVisits(visit) {
  const context = await browser.newContext(PHONE);
  const page = await slowPage(context);
  const cold = await visit(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  const repeat = await visit(await slowPage(context));
  await context.close();
  return { cold, repeat };
}

async function visitWithoutGame(page) {
  await page.goto(baselineSite?.url ?? `${site.url}404.html`);
  return page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart);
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
  const [runs, baseline] = [Object.fromEntries(GAMES.map((game) => [game, []])), []];
  for (let run = 0; run < RUNS; run++) {
    for (const game of GAMES) runs[game].push(await twoVisits((page) => timeFirstBoard(page, site.url, game)));
    baseline.push((await twoVisits(visitWithoutGame)).repeat);
  }
  console.log(`Median and range of ${RUNS} runs. Baseline: a page with no game loads again in ${spread(baseline)} ms`);
  for (const game of GAMES) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const { sizes, total } = await weighFirstBoard(page, site.url, game);
    await page.close();
    console.log(`\n${game}: ${total} bytes with Brotli, of ${BUDGET_BYTES} allowed`, sizes);
    const floor = Math.round(2 * LATENCY_MS + (1000 * total) / BYTES_A_SECOND);
    console.log(`Baseline: two round trips and these bytes take ${floor} ms`);
    const [cold, repeat] = ["cold", "repeat"].map((visit) => runs[game].map((run) => run[visit]));
    console.table({ cold: summary(cold), repeat: summary(repeat) });
    const ratio = median(repeat.map((visit) => visit.readyMs)) / median(baseline);
    console.log(`A repeat visit takes ${ratio.toFixed(2)}x the page with no game, target: 1.4x`);
  }
} finally {
  await browser.close();
  await site.stop();
  await baselineSite?.stop();
}
