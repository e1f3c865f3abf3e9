import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : "50%",
  // Generous, so that a loaded machine fails no test. Speed is the benchmarks' business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    locale: "en-US",
    // Only the tests of offline play want every file fetched in the background.
    serviceWorkers: "block",
  },
});
