// What input costs in the Minesweeper element, on Expert and on the largest board.
//
// "Work" is the CPU time of every main-thread task from the one that takes a real input to the one
// that hands its frame over: hit testing, the handler, layout, and painting page and canvas.
import { chromium } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "../browser/support/chromium.js";
import { releaseAt, startSite } from "../browser/support/servers.js";

const IDLE_MS = 50;
const site = await startSite();
const browser = await chromium.launch(launchOptions());

async function openBoard(query) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(`${site.url}minesweeper/?${query}`);
  const game = page.locator("minestone-minesweeper");
  await game.evaluate((element) => customElements.whenDefined(element.localName).then(() => element.ready));
  const pointAt = async (cell) => {
    const { x, y, width } = await game.evaluate((element, at) => element.cellRect(...at).toJSON(), cell);
    await page.mouse.move(x + width / 2, y + width / 2);
  };
  return { page, game, pointAt };
}

/** The work for each event named in `types` that `play` causes. */
async function workOf(page, types, play) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const inputs = traceEvents.filter(({ name, args }) => name === "EventDispatch" && types.includes(args.data.type));
  const onMainThread = (wanted) =>
    traceEvents.filter(({ name, pid, tid, dur }) => name === wanted && pid === inputs[0].pid && tid === inputs[0].tid && dur);
  const [tasks, commits] = [onMainThread("RunTask"), onMainThread("Commit")];
  return inputs.map((input) => {
    const frame = commits.find(({ ts }) => ts > input.ts && ts < input.ts + IDLE_MS * 1000) ?? input;
    const spent = tasks.filter(({ ts, dur }) => ts + dur >= input.ts && ts <= frame.ts);
    return spent.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
  });
}

async function click(page) {
  for (const step of ["down", "up"]) {
    await sleep(IDLE_MS);
    await page.mouse[step]();
  }
  await sleep(IDLE_MS);
}

const quantile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

function report(what, samples, target = "") {
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => quantile(samples, share).toFixed(2));
  console.log(`${what}: median ${median} ms, 99th percentile ${p99} ms, worst ${worst} ms (${samples.length}) ${target}`);
}

/** In the page: a seed's layout and its safe cells, the one that opens most first. */
function survey(element, seed) {
  const cells = Array.from({ length: 480 }, (_, index) => [index % 30, Math.floor(index / 30)]);
  const rows = () => element.position.split("\n").slice(1);
  element.removeAttribute("layout");
  element.setAttribute("seed", seed);
  cells.forEach((cell) => element.open(...cell));
  const layout = rows().map((row) => row.replace(/[^*X]/g, ".").replace("X", "*"));
  element.setAttribute("layout", layout.join("/"));
  const opens = (cell) => {
    element.newGame();
    element.open(...cell);
    return rows().join("").replaceAll(".", "").length;
  };
  const safe = cells.filter(([x, y]) => layout[y][x] === ".").map((cell) => ({ cell, opens: opens(cell) }));
  element.newGame();
  return safe.sort((a, b) => b.opens - a.opens).map(({ cell }) => cell);
}

async function expert() {
  const { page, game, pointAt } = await openBoard("preset=expert");
  const [inputs, openings, baseline] = [[], [], []];
  for (let seed = 1; seed <= 8; seed++) {
    const safe = await game.evaluate(survey, seed);
    await sleep(500);
    const work = await workOf(page, ["pointerdown", "pointerup"], async () => {
      for (const cell of [safe[0], ...safe.slice(-19)]) {
        await pointAt(cell);
        await click(page);
      }
    });
    await sleep(1000);
    const idle = await workOf(page, ["pointerdown", "pointerup"], async () => {
      for (let press = 0; press < work.length / 2; press++) {
        await page.mouse.move(2, 100 + 20 * press);
        await click(page);
      }
    });
    baseline.push(...idle);
    inputs.push(...work);
    openings.push(work[1]);
  }
  report("Expert, a press or a release", inputs, "target: under 4 ms");
  report("Expert, the board's largest opening", openings);
  report("Baseline: the same input beside the board", baseline);
  console.log(`  99th percentile against the baseline's: ${(quantile(inputs, 0.99) / quantile(baseline, 0.99)).toFixed(2)}x, target: 1.5x`);
  await page.context().close();
}

/** Wall time from the release until the frame that shows it is done. */
async function clickThatOpensAll(side) {
  const { page, game, pointAt } = await openBoard(`cols=${side}&rows=${side}&mines=1&seed=1`);
  const times = [];
  for (let run = 0; run < 7; run++) {
    await game.evaluate((element) => {
      element.newGame();
      globalThis.painted = new Promise((done) => {
        const afterFrame = ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
        addEventListener("pointerup", afterFrame, { once: true, capture: true });
      });
    });
    await pointAt([5, 5]);
    await sleep(400);
    await page.mouse.down();
    await page.mouse.up();
    times.push(await page.evaluate(() => globalThis.painted));
    await sleep(600);
  }
  const nanosecondsACell = await game.evaluate((element, cells) => {
    let spent = 0;
    for (let opened = 0; opened < 1e7; opened += cells) {
      element.newGame();
      const start = performance.now();
      element.open(5, 5);
      spent += performance.now() - start;
    }
    return spent / 10;
  }, side * side);
  const megabytes = await page.evaluate(async (url) => {
    const { memory } = await (await import(url)).default();
    return memory.buffer.byteLength / 2 ** 20;
  }, `${site.url}${await releaseAt(site.url)}wasm/minesweeper-page.js`);
  report(`${side}x${side}, one click opens all, until painted`, times, side === 1000 ? "target: under 100 ms" : "");
  console.log(`  dealing and opening: ${nanosecondsACell.toFixed(1)} ns a cell; WebAssembly memory ${megabytes.toFixed(1)} MB`);
  await page.context().close();
}

async function panAndZoom() {
  // At this density one click opens most of the board, and numbers fill the view.
  const { page, game, pointAt } = await openBoard("cols=1000&rows=1000&mines=70000&seed=1");
  await game.evaluate((element) => element.open(10, 10));
  await pointAt([10, 10]);
  await sleep(1000);
  const turnWheel = (count, turn) =>
    workOf(page, ["wheel"], async () => {
      for (let frame = 0; frame < count; frame++) {
        await page.mouse.wheel(...turn(frame));
        await sleep(IDLE_MS);
      }
    });
  report("1000x1000, a frame of panning", await turnWheel(60, () => [23, 17]), "target: under 8 ms");
  await page.keyboard.down("Control");
  report("1000x1000, a frame of zooming", await turnWheel(60, (frame) => [0, frame < 20 ? -12 : 12]), "target: under 8 ms");
  await page.keyboard.up("Control");
  report("1000x1000, a frame of panning, zoomed all the way out", await turnWheel(60, () => [23, 17]), "target: under 8 ms");
}

try {
  await expert();
  await clickThatOpensAll(100);
  await clickThatOpensAll(1000);
  await panAndZoom();
} finally {
  await browser.close();
  await site.stop();
}
