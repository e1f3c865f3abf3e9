import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The browser named by MINESTONE_CHROMIUM, or else the one that is installed. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const places = [...onPath, ...USUAL_PLACES, chromium.executablePath()];
  const found = process.env.MINESTONE_CHROMIUM ?? places.find(existsSync);
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome: put it on PATH, or set MINESTONE_CHROMIUM.",
  );
}

export function launchOptions() {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}
