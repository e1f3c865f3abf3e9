// The time from pressing History in an embedded game until it is painted, for short and long histories.
import { chromium } from "@playwright/test";
import { career, dataFile, downloaded, openData, pick } from "../browser/mines-study/support.js";
import { launchOptions } from "../browser/support/chromium.js";
import { openGuest } from "../browser/support/index.js";
import { startSite } from "../browser/support/servers.js";

const RUNS = 9;
const TARGET_MS = 200;

/** Runs in the page. A task queued from a frame's callback runs after that frame is painted. */
async function timeOpening(button) {
  const game = button.getRootNode();
  const start = performance.now();
  button.click();
  await Promise.resolve();
  await game.querySelector("minestone-mines-study").ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}

/** The time on the clock, and the main thread's processor time, which other work hardly changes. */
async function openingTime(page, count) {
  await page.getByRole("button", { name: "More" }).click();
  const button = await page.getByRole("button", { name: "History" }).elementHandle();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = await button.evaluate(timeOpening);
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  await page.getByText(new RegExp(`Won \\d+ of ${count}\\b`)).waitFor();
  await page.keyboard.press("Escape");
  return { clock, processor: 1000 * metrics.find(({ name }) => name === "TaskDuration").value };
}

function spread(runs, key) {
  const times = runs.map((run) => Math.round(run[key])).sort((a, b) => a - b);
  return `${times[RUNS >> 1]} (${times[0]} to ${times.at(-1)})`;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function measure(page, count) {
  const study = await openData(page);
  const file = dataFile(career(count));
  const importMs = await timed(async () => {
    await pick(study, file);
    await study.getByText(`Games added: ${count}.`).waitFor({ timeout: 600_000 });
  });
  const exportMs = await timed(() => downloaded(page, study.getByRole("button", { name: "Export all data" })));
  const [first, again] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    await openGuest(page, "/minesweeper/");
    first.push(await openingTime(page, count));
    again.push(await openingTime(page, count));
  }
  return {
    "first opening": spread(first, "clock"),
    "its main thread": spread(first, "processor"),
    again: spread(again, "clock"),
    import: importMs,
    export: exportMs,
  };
}

const site = await startSite();
const browser = await chromium.launch(launchOptions());
try {
  const results = {};
  for (const count of [50, 5000, 50_000]) {
    const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block", locale: "en-US" });
    results[`${count} games`] = await measure(page, count);
    await page.close();
  }
  console.log(`In ms, median and range of ${RUNS} runs; the target is ${TARGET_MS} ms. A first opening also loads the module.`);
  console.table(results);
} finally {
  await browser.close();
  await site.stop();
}
