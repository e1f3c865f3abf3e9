import { scriptTag, test as base } from "../support/hosting.js";
import { ready } from "../support/index.js";

export const GAMES = "minestone-minesweeper, minestone-gomoku";
export const HEAD = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">';
export const TEXT = "<p>Some words of a post.</p>".repeat(80);

export const mines = (attributes) => `<minestone-minesweeper ${attributes}></minestone-minesweeper>`;
export const gomoku = (attributes) => `<minestone-gomoku ${attributes}></minestone-gomoku>`;

export const test = base.extend({
  /** Opens a post on a file host, and gives its games once they are ready. */
  post: ({ page, foreignPage, gamesUrl }, use) =>
    use(async (body, site = gamesUrl) => {
      await foreignPage(`${HEAD}${scriptTag(site)}<main><h1>A post</h1>${body}</main>`);
      return Promise.all((await page.locator(GAMES).all()).map(ready));
    }),
});

export const set = (game, name, value) => game.evaluate((it, pair) => it.setAttribute(...pair), [name, value]);

/** Gives a function that takes the events fired since it was last called. */
export async function listen(game) {
  await game.evaluate((it) => {
    it.heard = [];
    for (const type of ["start", "change", "finish"]) it.addEventListener(type, ({ detail }) => it.heard.push({ type, ...detail }));
  });
  return () => game.evaluate((it) => it.heard.splice(0));
}
