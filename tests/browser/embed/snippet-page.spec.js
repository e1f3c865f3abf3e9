import { test } from "../support/hosting.js";
import { expect, read, ready } from "../support/index.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the options show at once, and the copied snippet gives the same game on another site", async ({ page, foreignPage, gamesUrl: url }) => {
  await page.goto(`${url}embed/`);
  const form = page.getByRole("form");
  await form.locator("[name=preset]").selectOption("intermediate");
  await form.getByLabel("need no guess").check();
  const game = page.locator("minestone-minesweeper");
  expect(await read(await ready(game), "position")).toMatch(/^16x16\/40/);

  await page.getByRole("button", { name: "Copy the snippet" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(snippet).toContain('<minestone-minesweeper preset="intermediate" no-guess>');
  await foreignPage(snippet);
  expect(await read(await ready(game), "position")).toMatch(/^16x16\/40/);
});

test("every choice on offer is one that the element accepts", async ({ page }) => {
  await page.goto("/embed/");
  for (const game of ["minesweeper", "gomoku"]) {
    await page.locator("[name=game]").selectOption(game);
    for (const select of await page.locator(`fieldset[name=${game}] select`).all()) {
      for (let index = 0; index < (await select.locator("option").count()); index++) {
        await select.selectOption({ index });
        const element = await ready(page.locator(`minestone-${game}`));
        await expect(element.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
      }
    }
  }
});

test("what is typed stays an attribute's value, and a wrong one is explained", async ({ page }) => {
  await page.goto("/embed/");
  await page.getByRole("form").getByLabel("Seed").fill('"><img src=x>');
  await page.keyboard.press("Tab");
  await expect(page.locator("#snippet")).toContainText('seed="&quot;');
  await expect(page.locator("#preview").getByRole("alert")).toContainText("seed");
  await expect(page.getByRole("button", { name: "Copy the snippet" })).toBeDisabled();
  await expect(page.locator("#snippet")).toBeHidden();
  await page.getByRole("form").getByLabel("Seed").fill("７");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Copy the snippet" })).toBeEnabled();
});
