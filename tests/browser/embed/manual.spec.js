import { elementsOf } from "../../../npm/elements.js";
import { CORS, expectEngineToReply, expectSolverToDeal, test } from "../support/hosting.js";
import { expect, openGame, ready } from "../support/index.js";
import { examples, manual } from "../support/manual.js";

test("the manual's HTML examples do what it says", async ({
  page,
  foreignPage,
  exported,
  host,
}) => {
  const [tags, scripted, ...untested] = examples("html", {
    site: (await host(exported, CORS)).url,
  });
  expect(untested).toEqual([]);
  await foreignPage(tags);
  await expectSolverToDeal(page.locator("minestone-minesweeper"));
  await expectEngineToReply(page.locator("minestone-gomoku"));
  await foreignPage(scripted);
  await expect(page.locator("body > output")).toHaveText("won");
});

test("the README's snippet gives a board", async ({ page, foreignPage, exported, host }) => {
  await foreignPage(
    examples("html", { site: (await host(exported, CORS)).url, path: "README.md" })[0],
  );
  const game = await ready(page.locator("minestone-minesweeper, minestone-gomoku").first());
  await expect(game.locator("canvas").first()).toBeVisible();
});

for (const tag of ["minestone-minesweeper", "minestone-gomoku"]) {
  const names = (...lists) =>
    lists
      .flat()
      .map(([name]) => name)
      .sort();

  test(`the package and the manual describe all that ${tag} has, and no more`, async ({ page, exported }) => {
    const { attributes, properties, methods, events, parts } = elementsOf(exported).find((it) => it.tag === tag);
    const element = await openGame(page, `/${tag.replace("minestone-", "")}/`);
    const real = await element.evaluate(({ constructor }) => ({
      attributes: [...constructor.observedAttributes].sort(),
      members: Object.getOwnPropertyNames(constructor.prototype)
        .filter((name) => !/^constructor|Callback$/.test(name))
        .sort(),
    }));
    expect(real).toEqual({ attributes: names(attributes), members: names(properties, methods) });
    const isDocumented = (name) => new RegExp(`\`${name}[\`(]`).test(manual());
    expect(
      [...names(attributes, properties, methods, events), ...parts].filter((it) => !isDocumented(it)),
    ).toEqual([]);
  });
}
