// What a page of many diagrams costs, against a page of one.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { launchOptions } from "../browser/support/chromium.js";
import { startSite } from "../browser/support/servers.js";

const RUNS = 7;
const MANY = 50;
const DIAGRAMS = {
  "Minesweeper 7x7": `<minestone-minesweeper controls="none" readonly labels="2,3:A"
    position="0001.../0012.../001F.../112..../......./......./......."></minestone-minesweeper>`,
  "Gomoku 9x9": `<minestone-gomoku controls="none" readonly numbers cols="9" rows="9"
    moves="e5 e6 f5 f6 d5 a1" arrows="f5-h5"></minestone-gomoku>`,
  "Gomoku 15x15": '<minestone-gomoku controls="none" readonly numbers moves="h8 i9 h9 h7 i10 g8"></minestone-gomoku>',
};

const site = await startSite();

/** The proportional set size of all the browser's processes, in MB. */
async function megabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = processInfo.map(({ id }) => Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1]));
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/** A first visit, from its start until every diagram is ready. */
async function visit(diagram, count) {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  const body = `<!doctype html><html lang="en"><title>A post</title><script type="module" src="/minestone.js"></script>
    ${`<p>Some words.</p>${diagram}`.repeat(count)}<script type="module">
    const all = [...document.querySelectorAll("[controls]")];
    Promise.all(all.map((it) => it.ready)).then(() => (window.readyMs = performance.now()));</script>`;
  await page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  // A new browser is still busy starting.
  await page.waitForTimeout(500);
  await page.goto(`${site.url}post.html`);
  const ms = await (await page.waitForFunction(() => window.readyMs)).jsonValue();
  await page.waitForTimeout(500);
  const memory = await megabytes(browser);
  await browser.close();
  return { ms, memory };
}

try {
  for (const [name, diagram] of Object.entries(DIAGRAMS)) {
    const [one, many] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      one.push(await visit(diagram, 1));
      many.push(await visit(diagram, MANY));
    }
    const median = (visits, key) => visits.map((it) => it[key]).sort((a, b) => a - b)[RUNS >> 1];
    const [short, long] = [median(one, "ms"), median(many, "ms")];
    const each = (median(many, "memory") - median(one, "memory")) / (MANY - 1);
    console.log(`${name}: one in ${short.toFixed(0)} ms, ${MANY} in ${long.toFixed(0)} ms: ${(long / short).toFixed(2)}x, target: 3x; ${each.toFixed(2)} MB each, target: 1 MB`);
  }
} finally {
  await site.stop();
}
