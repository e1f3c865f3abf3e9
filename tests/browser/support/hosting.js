// For specs in which the site is somebody else's folder, and the page somebody else's page.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { clickCell, expect, read, ready, test as base } from "./index.js";
import { binary, startFileHost, temporaryFolder } from "./servers.js";

export const test = base.extend({
  /** The folder that `minestone export` wrote. */
  exported: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      if (process.env.MINESTONE_SITE) return use(resolve(process.env.MINESTONE_SITE));
      const folder = temporaryFolder();
      execFileSync(binary(), ["export", folder]);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  /** An empty folder that lasts as long as the test. */
  // eslint-disable-next-line no-empty-pattern -- as above
  scratch: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  /** `startFileHost`, stopped when the test ends. */
  // eslint-disable-next-line no-empty-pattern -- as above
  host: async ({}, use) => {
    const hosts = [];
    await use(async (...settings) => hosts[hosts.push(await startFileHost(...settings)) - 1]);
    await Promise.all(hosts.map((host) => host.stop()));
  },

  /** Opens a page of another origin, whose body is the given HTML. */
  foreignPage: ({ page, scratch, host }, use) =>
    use(async (body, settings) => {
      writeFiles(scratch, {
        "index.html": `<!doctype html><html lang="en"><title>A blog</title><body>${body}`,
      });
      await page.goto((await host(scratch, settings)).url);
    }),

  /** The address of the exported site, on a host that lets other origins use it. */
  gamesUrl: async ({ exported, host }, use) => use((await host(exported, CORS)).url),
});

export const CORS = { headers: { "access-control-allow-origin": "*" } };

export const scriptTag = (site) => `<script type="module" src="${site}minestone.js"></script>`;

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** On an element with `no-guess`, whose first click cannot open anything without the solver. */
export async function expectSolverToDeal(element) {
  await (await ready(element)).scrollIntoViewIfNeeded();
  await clickCell(element, 4, 4);
  await expect.poll(() => read(element, "status")).toMatch(/playing|won/);
}

/** On an element with `opponent="computer"`. */
export async function expectEngineToReply(element) {
  await (await ready(element)).scrollIntoViewIfNeeded();
  await clickCell(element, 7, 7);
  await expect.poll(() => read(element, "moves")).toMatch(/^h8 [a-o]\d+$/);
}

/** Plays both games, with solver and engine, on the site's own pages. */
export async function expectSiteToPlay(page, site) {
  await page.goto(`${site}minesweeper/?preset=beginner&no-guess`);
  await expectSolverToDeal(page.locator("minestone-minesweeper"));
  await page.goto(`${site}gomoku/?opponent=computer&level=1`);
  await expectEngineToReply(page.locator("minestone-gomoku"));
}
