import { expect, test } from "../support/index.js";

const TITLES = {
  en: "Minestone: Minesweeper and Gomoku",
  zh: "Minestone：扫雷与五子棋",
  vi: "Minestone: Dò mìn và Cờ caro",
};

for (const [locale, language] of [
  ["zh-TW", "zh"],
  ["vi-VN", "vi"],
  ["fr-FR", "en"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser set to ${locale} reads ${language}`, async ({ page }) => {
      await page.goto("/");
      await expect(page).toHaveTitle(TITLES[language]);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
    });
  });
}

test("a chosen language is remembered", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Language").selectOption("vi");
  await expect(page).toHaveTitle(TITLES.vi);
  await page.reload();
  await expect(page.getByLabel("Ngôn ngữ")).toHaveValue("vi");
  expect(await page.evaluate(() => localStorage["minestone.lang"])).toBe("vi");
});

test("the address wins over the remembered language, until the reader chooses again", async ({
  page,
}) => {
  await page.addInitScript(() => (localStorage["minestone.lang"] ??= "vi"));
  await page.goto("/?lang=zh");
  await expect(page).toHaveTitle(TITLES.zh);
  await page.getByRole("navigation").getByRole("link", { name: "五子棋" }).click();
  await expect(page).toHaveTitle("五子棋 · Minestone");
  await page.locator("#language").selectOption("en");
  await expect(page.locator("minestone-gomoku")).not.toHaveAttribute("lang");
  await page.reload();
  await expect(page).toHaveTitle("Gomoku · Minestone");
});

test("a language chosen in one tab shows in the others", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto("/");
  await page.getByLabel("Language").selectOption("zh");
  await expect(other).toHaveTitle(TITLES.zh);
  await expect(other.getByLabel("语言")).toHaveValue("zh");
});

test("with storage blocked the language can still be changed", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await page.goto("/");
  await page.getByLabel("Language").selectOption("zh");
  await expect(page).toHaveTitle(TITLES.zh);
});
