import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expectSiteToPlay, test } from "../support/hosting.js";
import { expect } from "../support/index.js";
import { root } from "../support/servers.js";

test("the export plays from a sub-folder of a host that does not know WebAssembly", async ({
  page,
  exported,
  host,
}) => {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const { url } = await host(exported, { base: "/~ann/my%20games/", types });
  const failures = [];
  page.on("response", (response) => response.ok() || failures.push(response.url()));
  await expectSiteToPlay(page, url);
  for (const path of ["", "minesweeper/", "gomoku/", "room/", "embed/", "404.html"]) {
    await page.goto(url + path);
    const links = await page
      .locator("[href], [src]")
      .evaluateAll((all) => all.map((it) => it.href ?? it.src));
    for (const link of new Set(links))
      expect((await fetch(link)).status, `${link} on /${path}`).toBe(200);
  }
  expect(failures).toEqual([]);
});

test("no module names a folder of the machine that built it", ({ exported }) => {
  test.skip(Boolean(process.env.MINESTONE_SITE), "a quick build keeps its paths");
  const modules = readdirSync(exported, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  expect(modules).toContainEqual(expect.stringContaining("minesweeper-page_bg.wasm"));
  for (const name of modules) {
    const bytes = readFileSync(join(exported, name));
    for (const path of [root, join(homedir(), ".cargo"), "registry/src"]) {
      expect(bytes.includes(path), `${path} in ${name}`).toBe(false);
    }
  }
});
