import { PHONE, expect, expectAccessible, test } from "../support/index.js";

const READING_PAGES = ["/", "/embed/", "/404.html"];

const background = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
const LIGHT = "rgb(246, 244, 239)";
const DARK = "rgb(23, 24, 28)";

test("dark follows the system until it is chosen, and the choice is remembered", async ({
  page,
}) => {
  await page.goto("/");
  expect(await background(page)).toBe(LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => background(page)).toBe(DARK);
  await page.getByRole("button", { name: "Dark mode", pressed: true }).click();
  await page.reload();
  expect(await background(page)).toBe(LIGHT);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("a game page hands its query to the element, but nothing that HTML would act on", async ({
  page,
}) => {
  const html =
    "onclick=alert(1)&ONFOCUS=alert(1)&style=color:red&hidden&tabindex=1&id=a&class=a&%3Cb%3E=1";
  await page.goto(`/minesweeper/?preset=expert&seed=7&no-guess&${html}`);
  const attributes = await page
    .locator("minestone-minesweeper")
    .evaluate((game) =>
      Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
    );
  expect(attributes).toEqual({ page: "", preset: "expert", seed: "7", "no-guess": "" });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on the pages around the games, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const address of READING_PAGES) {
      await page.goto(address);
      await expectAccessible(page);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no page is wider than the screen, in any language", async ({ page }) => {
    for (const address of READING_PAGES) {
      for (const language of ["en", "zh", "vi"]) {
        await page.goto(`${address}?lang=${language}`);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width, `${address} in ${language}`).toBe(PHONE.viewport.width);
      }
    }
  });

  test("both games are on the home page's first screen", async ({ page }) => {
    await page.goto("/?lang=vi");
    for (const name of ["Dò mìn", "Cờ caro"]) {
      await expect(page.getByRole("heading", { name })).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a game page says so in every language", async ({ page }) => {
    await page.goto("/gomoku/");
    await expect(page.locator(".notice p")).toHaveText([
      /need JavaScript/,
      /cần JavaScript/,
      /需要 JavaScript/,
    ]);
    await expect(page.locator(".notice")).toBeInViewport();
  });
});
