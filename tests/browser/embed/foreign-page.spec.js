import {
  CORS,
  expectEngineToReply,
  expectSolverToDeal,
  scriptTag,
  test,
} from "../support/hosting.js";
import { expect, read, ready } from "../support/index.js";
import { examples } from "../support/manual.js";

const THINKING_GAMES = `
  <minestone-minesweeper preset="beginner" no-guess></minestone-minesweeper>
  <minestone-gomoku opponent="computer" level="1"></minestone-gomoku>`;
const BOTH_GAMES =
  "<minestone-minesweeper></minestone-minesweeper><minestone-gomoku></minestone-gomoku>";

const games = (page) => page.locator("minestone-minesweeper, minestone-gomoku");
const allReady = async (page) => Promise.all((await games(page).all()).map(ready));

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("solver and engine work from another origin, and no service worker comes along", async ({
    page,
    foreignPage,
    exported,
    host,
  }) => {
    const { url } = await host(exported, { base: "/games/", ...CORS });
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await foreignPage(scriptTag(url) + THINKING_GAMES);
    await expectSolverToDeal(page.locator("minestone-minesweeper"));
    await expectEngineToReply(page.locator("minestone-gomoku"));
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(requests.filter((request) => /offline|service-worker/.test(request))).toEqual([]);
  });
});

test("the content security policy of the manual is enough", async ({ page, foreignPage, gamesUrl: url }) => {
  const policy = `default-src 'none'; ${examples("csp", { site: url })[0].trim()}`;
  const violations = [];
  page.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && violations.push(message.text()),
  );
  await foreignPage(scriptTag(url) + THINKING_GAMES, {
    headers: { "content-security-policy": policy },
  });
  await expectSolverToDeal(page.locator("minestone-minesweeper"));
  await expectEngineToReply(page.locator("minestone-gomoku"));
  expect(violations.filter((text) => !text.includes("favicon"))).toEqual([]);
});

test("the page's styles do not get in, and ours do not get out", async ({ page, foreignPage, gamesUrl: url }) => {
  await foreignPage(
    `<button class="tool primary">Ours?</button><div class="stack board">Text</div>${BOTH_GAMES}`,
  );
  const pageStyles = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("html, body, button, div")].map((node) => {
        const style = getComputedStyle(node);
        const own = [...style].filter((name) => !/height|width|size$|origin/.test(name));
        return own.map((name) => style.getPropertyValue(name)).join();
      }),
    );
  const before = await pageStyles();
  await page.addScriptTag({ type: "module", url: `${url}minestone.js` });
  const elements = await allReady(page);
  expect(await pageStyles()).toEqual(before);

  const gameStyles = () =>
    Promise.all(
      elements.map((element) =>
        element.locator("*:visible").evaluateAll((nodes) =>
          nodes.flatMap((node) => {
            const style = getComputedStyle(node);
            const chosen = [...style].filter(
              (name) => !/origin|^(inset|top|left|right|bottom)/.test(name),
            );
            return chosen.map(
              (name) => `${node.localName} ${name}: ${style.getPropertyValue(name)}`,
            );
          }),
        ),
      ),
    );
  const plain = (await gameStyles()).flat();
  await page.addStyleTag({
    content: `
      html { font-size: 62.5% }
      :root { --text: red; --surface: red; --accent: red; --line: red; --muted: red; --radius: 0 }
      * { color: red; font: italic 30px/3 serif; letter-spacing: 5px; word-spacing: 9px; text-align: right;
          text-transform: uppercase; text-indent: 2em; text-shadow: 1px 1px red; white-space: pre; direction: rtl }
      button, canvas, div { border: 9px solid red !important }`,
  });
  const changed = (await gameStyles()).flat().filter((line, index) => line !== plain[index]);
  expect([...new Set(changed)].slice(0, 20)).toEqual([]);
});

test("elements on one page play and save on their own, with or without an id", async ({ page, foreignPage, gamesUrl: url }) => {
  const three = (tag) =>
    ["", "", `id="${tag}"`].map((id) => `<minestone-${tag} ${id}></minestone-${tag}>`).join("");
  await foreignPage(scriptTag(url) + three("minesweeper") + three("gomoku"));
  const states = async () =>
    Promise.all(
      (await allReady(page)).map((it) => it.evaluate((game) => game.position ?? game.moves)),
    );
  for (const [index, element] of (await allReady(page)).entries()) {
    await element.evaluate((game, x) => (game.open ?? game.play).call(game, x, 2 * (x % 3)), index);
  }
  const played = await states();
  expect(played.slice(3)).toEqual(["d15", "e13", "f11"]);
  expect(new Set(played).size).toBe(6);
  await page.reload();
  expect(await states()).toEqual(played);
});

test("changing an attribute takes effect", async ({ page, foreignPage, gamesUrl: url }) => {
  await foreignPage(scriptTag(url) + BOTH_GAMES);
  const [mines, gomoku] = await allReady(page);
  await mines.evaluate((game) => game.setAttribute("preset", "expert"));
  expect(await read(mines, "position")).toMatch(/^30x16\/99\n/);
  await gomoku.evaluate((game) => game.setAttribute("moves", "h8 i9"));
  expect(await read(gomoku, "moves")).toBe("h8 i9");
  await gomoku.evaluate((game) => game.setAttribute("lang", "zh"));
  await expect(gomoku.getByRole("button", { name: "悔棋" })).toBeVisible();
});

test("a game far down a page takes neither its focus, its scroll nor its keys", async ({ page, foreignPage, gamesUrl: url }) => {
  await foreignPage(
    `${scriptTag(url)}<input autofocus><div style="height: 3000px"></div>${BOTH_GAMES}`,
  );
  const [mines] = await allReady(page);
  await mines.evaluate((game) => game.open(4, 4));
  const position = await read(mines, "position");
  await page.keyboard.type("find a hint ");
  await page.keyboard.press("F2");
  await expect(page.locator("body > input")).toHaveValue("find a hint ");
  expect(await read(mines, "position")).toBe(position);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
