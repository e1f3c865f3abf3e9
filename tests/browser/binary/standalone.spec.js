import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expectSiteToPlay, test } from "../support/hosting.js";
import { expect } from "../support/index.js";
import { binary, startServer } from "../support/servers.js";

test.skip(Boolean(process.env.MINESTONE_SITE), "these are about the binary");

test("a lone copy of the binary serves both games, the solver and the engine", async ({
  page,
  scratch,
}) => {
  const program = join(scratch, basename(binary()));
  copyFileSync(binary(), program);
  const server = await startServer({ program, cwd: scratch });
  await expectSiteToPlay(page, server.url).finally(server.stop);
});

test("the page for a wrong address is styled and leads on, however deep it lies", async ({
  page,
  site,
}) => {
  const response = await page.goto("/no/such/page");
  expect(response.status()).toBe(404);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(246, 244, 239)");
  await page.getByRole("main").getByRole("link", { name: "Gomoku" }).click();
  await expect(page).toHaveURL(`${site.url}gomoku/`);
});
