import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export function binary() {
  const name = process.platform === "win32" ? "minestone.exe" : "minestone";
  const path = resolve(root, process.env.MINESTONE_BIN ?? `target/debug/${name}`);
  if (existsSync(path)) return path;
  throw new Error(
    `${path} is missing. Run \`cargo xtask test\`, or set MINESTONE_SITE to a built site.`,
  );
}

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), "minestone-"));

/** `minestone serve`. Give `data` and `port` to bring a stopped server back. */
export async function startServer({ data, port = 0, args = [], program = binary(), cwd } = {}) {
  const folder = data ?? temporaryFolder();
  const words = ["serve", "--no-open", "--port", String(port), "--data", folder, ...args];
  const child = spawn(program, words, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-4000)));
  const closed = once(child, "close");
  const line = await Promise.race([
    once(createInterface(child.stdout), "line").then(([first]) => first),
    closed.then(() => ""),
  ]);
  const address = line.match(/http:\/\/[\w.:[\]-]+/);
  if (!address) throw new Error(`The server printed no address.\n${line}\n${log}`);
  const url = new URL(address[0]);
  const stop = async (signal = "SIGKILL") => {
    child.kill(signal);
    await closed;
    if (!data) rmSync(folder, { recursive: true, force: true });
  };
  return { url: url.href, port: Number(url.port), stop };
}

/** A plain file host, with `folder` at the path `base`. */
export async function startFileHost(
  folder,
  { base = "/", headers = {}, types = MEDIA_TYPES } = {},
) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(base.length));
    const body = path.startsWith(base) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404, headers).end("Not found");
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop };
}

/** The site under test: the folder in MINESTONE_SITE, or else the real server. */
export function startSite() {
  const folder = process.env.MINESTONE_SITE;
  return folder ? startFileHost(resolve(folder)) : startServer();
}

/** The folder of a site's modules, with its slash, as `minestone.js` names it. */
export const releaseIn = (entry) => String(entry).match(/release-\w+\//)[0];

export const releaseAt = async (url) => releaseIn(await (await fetch(`${url}minestone.js`)).text());
