import { storedStates } from "../documents/support.js";
import { clickCell, expect, expectAccessible, openGame, settle, test } from "../support/index.js";
import { career, dataFile, downloaded, file, openData, openHistory, openHistoryOf, pick } from "./support.js";

const position = (game) => game.evaluate((element) => element.position);
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

test("an export carries history, settings and the game in progress, and a second import adds nothing", async ({
  page,
  browser,
  baseURL,
}) => {
  await openHistoryOf(page, career(5));
  const game = await openGame(page, "/minesweeper/");
  await clickCell(game, 2, 2, { button: "right" });
  const begun = await position(game);
  await page.evaluate(() => Object.assign(localStorage, { "minestone.scheme": "dark", session: "private" }));
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("minesweeper.game.")));
  const study = await openData(page);
  const exported = await downloaded(page, study.getByRole("button", { name: "Export all data" }));
  await expect(study).toContainText("Games exported: 6.");
  expect(exported.buffer.includes("private")).toBe(false);
  await expectAccessible(page);

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  const there = await openData(elsewhere);
  await pick(there, exported);
  await expect(there).toContainText("Games added: 6. Already here: 0.");
  await expect(there).toContainText("1 of the games is unfinished");
  await pick(there, exported);
  await expect(there).toContainText("Games added: 0. Already here: 6.");
  expect(await stored(elsewhere, "minestone.scheme")).toBe("dark");
  expect(await position(await openGame(elsewhere, "/minesweeper/"))).toBe(begun);
  await elsewhere.close();
});

test("a bad file or a full disk changes nothing, and the cause is named", async ({ page }) => {
  const study = await openData(page);
  const good = dataFile(career(3), { "minestone.scheme": "dark" });
  await pick(study, file("cut.minestone", good.buffer.subarray(0, -9)));
  await expect(study.getByRole("alert")).toHaveText("The file is incomplete or damaged. Nothing was changed.");
  await pick(study, file("notes.txt", Buffer.from("hello")));
  await expect(study.getByRole("alert")).toContainText("not a file of Minestone data");

  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await pick(study, good);
  await expect(study.getByRole("alert")).toContainText("storage is full");
  expect(await stored(page, "minestone.scheme")).toBeNull();
  await expect(await openHistory(page)).toContainText("No games yet");
});

test("an import never replaces a save, even one that cannot be read", async ({ page }) => {
  const key = "minestone.gomoku.save.page";
  await openGame(page, "/minesweeper/");
  await page.evaluate((name) => localStorage.setItem(name, "mine"), key);
  const study = await openData(page);
  await pick(study, dataFile([], { [key]: "theirs" }));
  await expect(study).toContainText("Games added: 0.");
  expect(await stored(page, key)).toBe("mine");
});

test("imported times are the ones to beat, until the history is deleted", async ({ page }) => {
  await openHistoryOf(page, [{ size: [2, 1, 1], ms: 0 }]);
  const winTinyGame = async () => {
    const game = await openGame(page, "/minesweeper/?cols=2&rows=1&mines=1");
    await clickCell(game, 0, 0);
    await expect.poll(() => storedStates(page)).not.toContain("unfinished");
    await settle(page);
    return game.locator(".badge").allTextContents();
  };
  expect(await winTinyGame()).toEqual([]);
  const study = await openHistory(page);
  await expect(study.locator("tbody tr")).toHaveCount(2);

  await study.getByRole("button", { name: "Export or import" }).click();
  await study.getByRole("button", { name: "Delete Minesweeper history" }).click();
  await study.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(study).toContainText("The history was deleted.");
  expect(await winTinyGame()).toEqual(["New best time"]);
  await expect((await openHistory(page)).locator("tbody tr")).toHaveCount(1);
});
