// An element leaves its page as the reader expects it.
import { scriptTag } from "../support/hosting.js";
import { PHONE, cellCentre, clickCell, expect, read, ready, settle } from "../support/index.js";
import { GAMES, HEAD, TEXT, gomoku, mines, test } from "./support.js";

const BARE = [
  mines('controls="none" cols="7" rows="7"'),
  mines('controls="none" preset="expert"'),
  mines('controls="none" readonly preset="expert" theme="flat"'),
  mines('controls="none" position="Title\n3x2/1\nF 1 0\n. 1 0" cell-size="20"'),
  gomoku('controls="none"'),
  gomoku('controls="none" cols="9" rows="5"'),
  gomoku('black="a1" cols="5" rows="9"'),
  gomoku('controls="none" cols="7" rows="7" cell-size="24"'),
  gomoku('controls="none" width="300" height="200"'),
];
const WHOLE = [
  ...["", 'preset="intermediate"', 'preset="expert"', 'preset="normal" theme="flat"', 'layout="*../..."', 'position="F10/.10"', 'cell-size="24"', "readonly"].map(mines),
  ...["", 'opponent="computer" rule="renju" lang="vi"', 'cols="19" rows="19"', 'cols="7" rows="7"', 'moves="h8 i9 j7"', 'readonly moves="h8"', 'cell-size="20"', 'controls="none" opening="swap2"', 'cols="7" rows="7" moves="a1 a2 b1 b2 c1 c2 d1 d2 e1"'].map(gomoku),
];

const scrolled = (page) => page.evaluate(() => scrollY);
const heights = (page) => page.locator(GAMES).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().height));

/** Holds back the files that match, until the function that it gives is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

async function swipe(page, from, down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [from]);
  for (let step = 1; step <= 20; step++) await touch("touchMove", [{ x: from.x, y: from.y + (down * step) / 20 }]);
  await touch("touchEnd", []);
}

for (const [device, settings] of Object.entries({ phone: PHONE, tablet: { viewport: { width: 700, height: 1000 } }, desktop: {} })) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    test("an element holds its room before its module arrives, and wastes little", async ({ page, foreignPage, gamesUrl }) => {
      const release = await holdBack(page, "**/*.wasm");
      const all = [...BARE, ...WHOLE];
      await foreignPage(HEAD + scriptTag(gamesUrl) + all.join(""));
      await page.evaluate(() => customElements.whenDefined("minestone-gomoku").then(() => {}));
      const before = await heights(page);
      release();
      await Promise.all((await page.locator(GAMES).all()).map(ready));
      const used = await page.locator(GAMES).evaluateAll((games) => games.map((it) => it.shadowRoot.querySelector(".root").offsetHeight));
      const misses = all.flatMap((html, place) => {
        const [spare, fillsWindow] = [before[place] - used[place], before[place] >= page.viewportSize().height];
        return (spare < -1 && !fillsWindow) || spare > (place < BARE.length ? 24 : 150) ? `${html}: ${before[place]} for ${used[place]}` : [];
      });
      expect(misses).toEqual([]);
    });
  });
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("the embed page's snippet holds the room before any script has run", async ({ page, foreignPage, gamesUrl }) => {
    await page.goto(`${gamesUrl}embed/`);
    await ready(page.locator(GAMES));
    const snippet = await page.locator("#snippet").textContent();
    const release = await holdBack(page, "**/minestone.js");
    const opening = foreignPage(`${HEAD}${snippet}<p id="after">More.</p>${TEXT}`);
    const top = async () => (await page.locator("#after").boundingBox()).y;
    const before = await top();
    release();
    await opening;
    await ready(page.locator(GAMES));
    expect([before > 400, await top()]).toEqual([true, before]);
  });

  for (const attributes of ['preset="intermediate"', 'preset="expert"', 'cols="9" rows="26"']) {
    test(`a swipe that reaches the edge scrolls the page: ${attributes}`, async ({ page, post }) => {
      const [game] = await post(mines(attributes) + TEXT);
      for (let swipes = 0; swipes < 3 && !(await scrolled(page)); swipes++) await swipe(page, { x: 150, y: 560 }, -400);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
      const [board, rows] = [await game.locator("canvas").boundingBox(), Number((await read(game, "position")).match(/x(\d+)/)[1])];
      expect((await cellCentre(game, 0, rows - 1)).y).toBeLessThan(board.y + board.height + 40);
      expect(await read(game, "status")).toBe("ready");
    });
  }
});

test("a board that is out of view takes no keys, and leaves them to the page", async ({ page, post }) => {
  for (const [html, property] of [[gomoku(""), "moves"], [mines('layout="*../.../..*"'), "position"]]) {
    const [game] = await post(html + TEXT);
    await clickCell(game, 1, 1);
    const before = await read(game, property);
    await page.mouse.move(0, 0);
    await page.evaluate(() => scrollTo(0, 900));
    for (const key of ["PageDown", "ArrowDown", " ", "Enter", "u", "f", "F2"]) await page.keyboard.press(key);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(1200);
    expect(await read(game, property)).toBe(before);
    await settle(page);
    await page.evaluate(() => scrollTo(0, 0));
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await read(game, property)).not.toBe(before);
  }
});

test("a lazy element downloads nothing until it nears the screen, and keeps its own save", async ({ page, foreignPage, gamesUrl }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await foreignPage(HEAD + scriptTag(gamesUrl) + TEXT + gomoku('loading="lazy"') + TEXT + gomoku('loading="lazy"'));
  await settle(page);
  expect(requests.filter((url) => /wasm|locales/.test(url))).toEqual([]);
  const [first, second] = await page.locator(GAMES).all();
  await second.scrollIntoViewIfNeeded();
  await clickCell(await ready(second), 7, 7);
  await page.evaluate(() => (history.scrollRestoration = "manual"));
  await page.reload();
  await first.scrollIntoViewIfNeeded();
  expect(await read(first, "moves")).toBe("");
  await second.evaluate((it) => it.removeAttribute("loading"));
  expect(await read(second, "moves")).toBe("h8");
});

test("of many diagrams, the far ones have pixels only when near or printed, and are read out all the same", async ({ page, post }) => {
  const games = await post(gomoku('controls="none" readonly moves="h8" labels="a1:A"').repeat(12));
  const pictures = () => page.locator("canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
  const [[first, ...others], before] = [await pictures(), await heights(page)];
  const painted = async () => (await pictures()).slice(6).map((it) => it === first);
  expect(others.map((it) => it === first).lastIndexOf(true)).toBe(4);
  await expect(games[11].getByRole("gridcell", { name: "a1, empty, blue label A" })).toBeAttached();
  await games[11].scrollIntoViewIfNeeded();
  await expect.poll(painted).toEqual([false, false, false, true, true, true]);
  expect(await heights(page)).toEqual(before);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(painted).toEqual(Array(6).fill(false));
  await page.pdf();
  expect(await page.locator("canvas").evaluateAll((all) => all.every((it) => it.width > 0))).toBe(true);
});

test("Play a friend is not offered on a file host", async ({ page, post, gamesUrl }) => {
  for (const html of [mines(""), gomoku("")]) {
    const [game] = await post(html);
    await game.getByRole("button", { name: "More" }).click();
    await expect(game.getByRole("button", { name: "Settings" })).toBeVisible();
    await expect(game.getByText("Play a friend")).toHaveCount(0);
  }
  await page.goto(gamesUrl);
  await expect(page.locator("#friend")).toHaveCount(0);
});

test("from a server it opens a new tab, or else the room in place, and leaves the page where it is", async ({ page, post, site }) => {
  test.skip(!!process.env.MINESTONE_SITE, "needs the server");
  const [game] = await post(gomoku('rule="renju"'), site.url);
  const address = page.url();
  const invite = async () => {
    await game.getByRole("button", { name: "More" }).click();
    await game.getByRole("button", { name: "Play a friend" }).click();
  };
  const [tab] = await Promise.all([page.waitForEvent("popup"), invite()]);
  await tab.waitForURL(/room\/\?game=gomoku&id=/);
  await tab.close();
  await page.evaluate(() => (window.open = () => null));
  await settle(page);
  await invite();
  await expect(game).toHaveAttribute("room", /\w+/);
  expect(page.url()).toBe(address);
});

test("Share can lead to the embedding page, where only that element opens the game", async ({ page, post }) => {
  const [, game, board] = await post(gomoku('id="other" share="page" moves="a1"') + gomoku('id="own" share="page" moves="h8" labels="a1:A"') + mines('share="page"'));
  const address = page.url();
  const linkOf = async (element, item) => {
    await element.getByRole("button", { name: "More" }).click();
    await element.getByRole("button", { name: item }).click();
    const link = await element.locator("input[readonly]").first().inputValue();
    await page.keyboard.press("Escape");
    return link;
  };
  await game.evaluate((it) => it.play(0, 0));
  await board.evaluate((it) => it.open(4, 4));
  const opened = await read(board, "position");
  const links = [await linkOf(game, /^Share/), await linkOf(board, /^Share/)];
  expect(links.map((link) => link.startsWith(address))).toEqual([true, true]);
  await page.goto(links[0]);
  expect([await read(game, "moves"), await read(page.locator("#other"), "moves")]).toEqual(["h8 a15", "a1"]);
  expect(await game.evaluate((it) => (it.newGame(), it.moves))).toBe("");
  await page.goto(links[1]);
  expect(await (await ready(board)).evaluate((it) => (it.open(4, 4), it.position))).toBe(opened);
});
