// The tarball, installed in new projects that are built from the manual's examples.
import { exec } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import {
  test as base,
  expectEngineToReply,
  expectSolverToDeal,
  writeFiles,
} from "../support/hosting.js";
import { clickCell, expect, ready } from "../support/index.js";
import { examples } from "../support/manual.js";
import { root, temporaryFolder } from "../support/servers.js";

const TOOLS = dirname(dirname(createRequire(import.meta.url).resolve("vite/package.json")));

const run = (command, cwd) =>
  promisify(exec)(command, { cwd }).catch((error) =>
    Promise.reject(new Error(error.message + error.stdout)),
  );

const test = base.extend({
  /** A folder with the tarball installed. Vite and the frameworks are found in the one above. */
  installed: [
    async ({ exported }, use) => {
      const folder = temporaryFolder();
      const project = join(folder, "project");
      symlinkSync(TOOLS, join(folder, "node_modules"), "junction");
      const { stdout: tarball } = await run(`node npm/pack.js "${exported}" "${folder}"`, root);
      mkdirSync(project);
      writeFiles(project, { "package.json": '{ "private": true, "type": "module" }' });
      await run(`npm install --offline --no-audit "${tarball.trim()}"`, project);
      await use(project);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

// In one worker, which then packs and installs once.
test.describe.configure({ mode: "default" });

const TSCONFIG = JSON.stringify({
  compilerOptions: {
    strict: true,
    noEmit: true,
    module: "preserve",
    target: "es2022",
    jsx: "react-jsx",
    types: [],
  },
});

/** An application whose page runs the first of `files`. */
function application(project, name, files) {
  const folder = join(project, name);
  const page = `<!doctype html><div id="app"></div><script type="module" src="./${Object.keys(files)[0]}"></script>`;
  writeFiles(folder, { "index.html": page, "tsconfig.json": TSCONFIG, ...files });
  return folder;
}

const tool = (words, folder) => run(`${join(TOOLS, ".bin")}/${words}`, folder);

async function openBuilt(page, host, folder) {
  await tool("vite build --base /app/", folder);
  await page.goto((await host(join(folder, "dist"), { base: "/app/" })).url);
}

const plainApplication = (project) =>
  application(project, "plain", {
    "main.ts": `${examples("ts")[0]}
      game.setAttribute("level", "1");
      document.body.insertAdjacentHTML("beforeend", '<minestone-minesweeper preset="beginner" no-guess>');`,
  });

async function expectBothToThink(page) {
  await expectEngineToReply(page.locator("minestone-gomoku"));
  await expectSolverToDeal(page.locator("minestone-minesweeper"));
}

async function expectFinishToArrive(page) {
  await clickCell(await ready(page.locator("minestone-minesweeper")), 2, 2);
  await expect(page.locator("#app > output")).toHaveText("won");
}

test("a Vite build with no settings has both games, the solver and the engine", async ({
  page,
  host,
  installed,
}) => {
  await openBuilt(page, host, plainApplication(installed));
  await expectBothToThink(page);
});

test("so has Vite's development server", async ({ page, installed }) => {
  const { createServer } = await import("vite");
  const settings = {
    root: plainApplication(installed),
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  };
  const server = await (await createServer(settings)).listen();
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expectBothToThink(page);
  } finally {
    await server.close();
  }
});

test("React passes attributes in and events out, and its JSX is typed", async ({
  page,
  host,
  installed,
}) => {
  const folder = application(installed, "react", {
    "main.tsx": `
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import Game from "./Game";
      createRoot(document.querySelector("#app")!).render(<StrictMode><Game /></StrictMode>);
      // @ts-expect-error
      export const wrong = () => <minestone-gomoku rule="chess" />;`,
    "Game.tsx": examples("tsx")[0],
  });
  await tool("tsc", folder);
  await openBuilt(page, host, folder);
  await expectFinishToArrive(page);
});

test("Vue passes attributes in and events out", async ({ page, host, installed }) => {
  const folder = application(installed, "vue", {
    "main.js":
      'import { createApp } from "vue"; import Game from "./Game.vue"; createApp(Game).mount("#app");',
    "Game.vue": examples("vue")[0],
    "vite.config.js": `
      import vue from "@vitejs/plugin-vue";
      const compilerOptions = { isCustomElement: (tag) => tag.startsWith("minestone-") };
      export default { plugins: [vue({ template: { compilerOptions } })] };`,
  });
  await openBuilt(page, host, folder);
  await expectFinishToArrive(page);
});

test("the types accept the manual's example and refuse mistakes", async ({ installed }) => {
  const folder = application(installed, "types", {
    "main.ts": `${examples("ts")[0]}
      const moves: string = game.moves;
      // @ts-expect-error
      game.open(1, 2);
      // @ts-expect-error
      game.play("h8");
      // @ts-expect-error
      game.addEventListener("finish", (event) => event.detail.status === "won");`,
  });
  await tool("tsc", folder);
});

test("the package names its manifest, and a server can import it", async ({ installed }) => {
  const file = (name) =>
    JSON.parse(readFileSync(join(installed, "node_modules/minestone", name), "utf8"));
  const [{ exports }] = file(file("package.json").customElements).modules;
  expect(exports.map(({ name }) => name)).toEqual(["minestone-minesweeper", "minestone-gomoku"]);
  await run(`node --input-type=module -e "import 'minestone'"`, installed);
});
