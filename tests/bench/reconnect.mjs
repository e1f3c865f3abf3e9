// How long two players take to be back in their game once a killed server is there again.
import { chromium } from "@playwright/test";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "../browser/support/chromium.js";
import { startServer, temporaryFolder } from "../browser/support/servers.js";

const KILLS = 10;
const TARGET_MS = 5000;

const data = temporaryFolder();
const browser = await chromium.launch(launchOptions());
let server = await startServer({ data });
try {
  const made = await fetch(`${server.url}api/rooms`, { method: "POST", body: '{"game": "gomoku"}' });
  const { url } = await made.json();
  const pages = [];
  while (pages.length < 2) {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    await page.goto(url);
    await page.getByText("Connected", { exact: true }).first().waitFor();
    pages.push(page);
  }
  const times = [];
  for (let kill = 0; kill < KILLS; kill++) {
    await server.stop("SIGKILL");
    for (const page of pages) await page.getByRole("alert").waitFor();
    // One long outage, because browsers slow down sockets that keep failing.
    await sleep(kill === 0 ? 45_000 : kill * 200);
    server = await startServer({ data, port: server.port });
    const start = performance.now();
    const isBack = () => !document.querySelector("[room]").shadowRoot.querySelector(".away, [role=alert]");
    await Promise.all(pages.map((page) => page.waitForFunction(isBack, null, { polling: 20 })));
    times.push(Math.round(performance.now() - start));
  }
  console.log(`both players back after a kill, ms: ${times.join(", ")} (target: under ${TARGET_MS})`);
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
