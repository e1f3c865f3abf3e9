// A 10,000-game SGF file in the page: from dropping it to the list of its games.

import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { startSite } from "../browser/support/servers.js";

const ROUNDS = 5;
const MOVES = 60;

/** Runs in the page. Stones stand in pairs of one colour, so that no game ends early. */
async function timeDrop([games, moves]) {
  const letter = (index) => String.fromCharCode(97 + index);
  const points = Array.from({ length: 14 * 14 }, (_, place) => [place % 14, Math.floor(place / 14)]);
  const [black, white] = [0, 1].map((side) => points.filter(([x, y]) => ((x >> 1) + y) % 2 === side));
  const move = (_, turn) => `;${"BW"[turn % 2]}[${[black, white][turn % 2][turn >> 1].map(letter).join("")}]`;
  const record = `(;FF[4]GM[4]SZ[15]RU[renju]PB[First]PW[Second]${Array.from({ length: moves }, move).join("")})\n`;

  const game = document.querySelector("minestone-gomoku");
  await customElements.whenDefined(game.localName);
  await game.ready;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([record.repeat(games)], "games.sgf"));
  const panel = () => game.shadowRoot.querySelector("minestone-gomoku-library");
  const start = performance.now();
  (panel() ?? game).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  for (;;) {
    await new Promise((next) => setTimeout(next));
    const shown = panel()?.shadowRoot.querySelector(".games, .alert");
    if (shown?.matches(".alert")) throw new Error(shown.textContent);
    if (shown) return performance.now() - start;
  }
}

async function openPanel(page) {
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Open a record" }).click();
  await page.getByRole("textbox").waitFor();
}

const site = await startSite();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en-US" });
  for (const games of [1_000, 10_000]) {
    for (const isOpen of [true, false]) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        await page.goto(`${site.url}gomoku/`);
        if (isOpen) await openPanel(page);
        times.push(await page.evaluate(timeDrop, [games, MOVES]));
      }
      const median = times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(0);
      console.log(`${games} games, dropped on the ${isOpen ? "open panel" : "board (loads the panel)"}: ${median} ms`);
    }
  }
} finally {
  await browser.close();
  await site.stop();
}
