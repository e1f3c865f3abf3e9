// Firefox and WebKit as a system installs them, behind one small face. Playwright drives neither.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const onPath = (...names) => names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

function miniBrowser() {
  const folders = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  return folders.flatMap((folder) => ["4.1", "4.0"].map((it) => `/usr/lib/${folder}/webkit2gtk-${it}/MiniBrowser`)).find(existsSync);
}

async function startFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox"), defaultViewport: { width: 1000, height: 760 } });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** It has no `screenshot`, since that can hang. */
async function startWebKit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1000x24", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const ask = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  while (driver.exitCode === null && !(await ask("status").catch(() => false))) await new Promise((later) => setTimeout(later, 100));
  const options = { binary: miniBrowser(), args: ["--automation", "--geometry=1000x860"] };
  const { sessionId } = await ask("session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } });
  const tell = (path, body) => ask(`session/${sessionId}/${path}`, body);
  return {
    goto: (url) => tell("url", { url }),
    evaluate: (script, ...args) => tell("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return tell("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async stop() {
      await ask(`session/${sessionId}`, undefined, "DELETE").catch(() => {});
      process.kill(-driver.pid);
    },
  };
}

export const BROWSERS = {
  Firefox: { start: startFirefox, isInstalled: Boolean(onPath("firefox-esr", "firefox")) },
  WebKit: { start: startWebKit, isInstalled: Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run") && miniBrowser()) },
};
