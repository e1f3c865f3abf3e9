// On Expert, with the worker loaded: from the key to the hint, and from the click to a no-guess board.

import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { startSite } from "../browser/support/servers.js";

const GAMES = Number(process.argv[2] ?? 8);
const DEALS = 300;

/** Plays whole games by hints alone, so that guesses and endgames are timed as often as they come. */
async function timeHints(games) {
  const game = document.querySelector("minestone-minesweeper");
  const root = game.shadowRoot;
  const press = () => root.querySelector("[role=grid]").dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true, composed: true }));
  const times = { all: [], guesses: [] };
  for (let played = 0; played < games; played++) {
    game.newGame();
    while (game.status === "ready" || game.status === "playing") {
      await globalThis.painted();
      const start = performance.now();
      await globalThis.until(press, () => root.querySelector(".coach .primary"));
      const time = performance.now() - start;
      times.all.push(time);
      if (root.querySelector(".coach").textContent.includes("guess")) times.guesses.push(time);
      while (root.querySelector(".coach")) await Promise.resolve(press());
    }
  }
  // The first hint loaded the worker.
  times.all.shift();
  return times;
}

async function timeDeals(deals) {
  const game = document.querySelector("minestone-minesweeper");
  const times = [];
  for (let deal = 0; deal <= deals; deal++) {
    game.newGame();
    await globalThis.painted();
    const start = performance.now();
    await globalThis.until(() => game.open(deal % 30, deal % 16), () => game.status !== "ready");
    times.push(performance.now() - start);
  }
  return times.slice(1);
}

/** Defines `painted`, and `until`, which acts and then waits for the element to show something. */
function watchElement() {
  const root = document.querySelector("minestone-minesweeper").shadowRoot;
  // Without this wait, the frame of the step before would be timed too.
  globalThis.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  globalThis.until = (act, isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      act();
    });
}

function report(name, times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms (${times.length} times)`);
}

const site = await startSite();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  const open = async (query) => {
    await page.goto(`${site.url}minesweeper/?preset=expert${query}`);
    await page.evaluate(() => customElements.whenDefined("minestone-minesweeper").then(() => document.querySelector("minestone-minesweeper").ready));
    await page.evaluate(watchElement);
  };
  await open("");
  const { all, guesses } = await page.evaluate(timeHints, GAMES);
  report("hint", all);
  if (guesses.length > 0) report("hint that is a guess", guesses);
  await open("&no-guess");
  report("no-guess first click", await page.evaluate(timeDeals, DEALS));
} finally {
  await browser.close();
  await site.stop();
}
