// How long two players take to be back in their game once a killed server, or a silent network, is there again.
import { chromium } from "@playwright/test";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startRelay } from "../browser/rooms/relay.js";
import { launchOptions } from "../browser/support/chromium.js";
import { startServer, temporaryFolder } from "../browser/support/servers.js";

const OUTAGES = 10;
const TARGET_MS = 5000;

const data = temporaryFolder();
const browser = await chromium.launch(launchOptions());
let server = await startServer({ data });
const relay = await startRelay(server);
try {
  const made = await fetch(`${server.url}api/rooms`, { method: "POST", body: '{"game": "gomoku"}' });
  const { url } = await made.json();
  const pages = [];
  while (pages.length < 2) {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    await page.goto(relay.through(url));
    await page.getByText("Connected", { exact: true }).first().waitFor();
    pages.push(page);
  }
  const isBack = () => !document.querySelector("[room]").shadowRoot.querySelector(".away, [role=alert]");
  const outages = {
    "a silent network": [() => relay.cut(), () => relay.mend()],
    "a killed server": [() => server.stop("SIGKILL"), async () => (server = await startServer({ data, port: server.port }))],
  };
  for (const [name, [begin, end]] of Object.entries(outages)) {
    const times = [];
    for (let outage = 0; outage < OUTAGES; outage++) {
      await begin();
      for (const page of pages) await page.getByRole("alert").waitFor();
      // One long outage, because browsers slow down sockets that keep failing.
      await sleep(outage === 0 ? 45_000 : outage * 370);
      await end();
      const start = performance.now();
      await Promise.all(pages.map((page) => page.waitForFunction(isBack, null, { polling: 20 })));
      times.push(Math.round(performance.now() - start));
    }
    console.log(`both players back after ${name}, ms: ${times.join(", ")} (target: under ${TARGET_MS})`);
  }
} finally {
  await browser.close();
  relay.stop();
  await server.stop();
  rmSync(data, { recursive: true });
}
