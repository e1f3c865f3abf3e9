import { button, click } from "../gomoku/helpers.js";
import { expect, expectAccessible, test } from "../support/index.js";
import { PROGRESS_FIXTURE, PROGRESS_KEY, PUZZLES, expectMoves, openStudy, verdict } from "./helpers.js";

const [FIRST] = PUZZLES;
const store = (page, text) => page.addInitScript((pair) => localStorage.setItem(...pair), [PROGRESS_KEY, text]);
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), PROGRESS_KEY);

async function solveFirst(study) {
  await click(study, FIRST.solution[0]);
  await expect(verdict(study)).toContainText(`White answers ${FIRST.solution[1]}. Now win in 1.`);
  await click(study, FIRST.solution[2]);
  await expect(verdict(study)).toContainText("Solved!");
}

test("a solved puzzle is remembered, and the next one opens", async ({ page }) => {
  const { study } = await openStudy(page, "Puzzles");
  await expect(verdict(study)).toContainText("Black to win in 2");
  await solveFirst(study);
  await expectAccessible(page);
  await button(study, "Next puzzle").click();
  await expectMoves(study, PUZZLES[1].moves);
  await openStudy(page, "Puzzles");
  await expectMoves(study, PUZZLES[1].moves);
  await expect(button(study, "Puzzle 1, solved")).toBeVisible();
});

test("a wrong move is refuted, and hints lead to the right one", async ({ page }) => {
  const { study } = await openStudy(page, "Puzzles");
  await click(study, "a1");
  await expect(verdict(study)).toContainText("That is not it");
  await button(study, "Try again").click();
  await expectMoves(study, FIRST.moves);
  await button(study, "Hint").click();
  await expect(verdict(study)).toContainText("the lit stones");
  await button(study, "Hint").click();
  await expect(study.getByRole("status")).toContainText(`Play ${FIRST.solution[0]}.`);
  await solveFirst(study);
  await expect(button(study, "Puzzle 1, solved with help")).toBeVisible();
});

test("a win other than the stored one is accepted, and the solution goes on from it", async ({ page }) => {
  const { study } = await openStudy(page, "Puzzles");
  // A four that White must block, which leaves the real threat standing.
  await click(study, "m13");
  await expect(verdict(study)).toContainText(/(Good move|That still wins).*White answers m14/);
  await button(study, "Solution").click();
  await expect(study.getByRole("gridcell", { name: /Black.*winning line/ })).toHaveCount(5);
  expect(await study.evaluate((it) => it.moves)).toContain(`${FIRST.moves} m13 m14`);
  await expect(button(study, "Puzzle 1")).toBeVisible();
  await button(study, "Analyse").click();
  await button(study, "Back to the puzzle").click();
  await button(study, "Start over").click();
  await expectMoves(study, FIRST.moves);
});

test("the keyboard alone chooses a puzzle and places a stone", async ({ page }) => {
  const { study } = await openStudy(page, "Puzzles");
  await study.getByLabel("Difficulty").selectOption("Expert");
  await button(study, "Puzzle 241").press("ArrowDown");
  await expect(button(study, "Puzzle 251")).toBeFocused();
  await expectMoves(study, PUZZLES[250].moves);
  const { moves, solution } = PUZZLES[250];
  const [across, up] = [solution[0].charCodeAt(0) - 97, solution[0].slice(1) - 1];
  const keys = ["Home", "PageDown", ...Array(across).fill("ArrowRight"), ...Array(up).fill("ArrowUp"), "Enter"];
  await study.getByRole("grid").focus();
  for (const key of keys) await page.keyboard.press(key);
  await expectMoves(study, `${moves} ${solution[0]} ${solution[1]}`);
});

test("progress of version 1 opens, and what is left of a damaged one is kept", async ({ page }) => {
  await page.goto("/");
  await page.evaluate((pair) => localStorage.setItem(...pair), [PROGRESS_KEY, PROGRESS_FIXTURE]);
  const { study } = await openStudy(page, "Puzzles");
  await expect(study.getByText("2 of 60 solved")).toBeVisible();
  await expect(study.getByRole("alert")).toHaveCount(0);
  await page.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).slice(0, -4)), PROGRESS_KEY);
  await page.reload();
  await expect(study.getByRole("alert")).toContainText("could not be read");
  await expect(study.getByText("1 of 60 solved")).toBeVisible();
});

test("progress from a newer version is never overwritten", async ({ page }) => {
  await store(page, "3 whatever");
  const { study } = await openStudy(page, "Puzzles");
  await solveFirst(study);
  await expect(study.getByRole("alert")).toContainText("newer version");
  expect(await stored(page)).toBe("3 whatever");
});

test("puzzles can be solved with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const { study } = await openStudy(page, "Puzzles");
  await solveFirst(study);
  await expect(study.getByRole("alert")).toContainText("will not be kept");
  await expect(study.getByText("1 of 60 solved")).toBeVisible();
});

test("a solution that was shown is not forgotten by a reload, and a second solve is no first try", async ({ page }) => {
  let { study } = await openStudy(page, "Puzzles");
  await button(study, "Solution").click();
  ({ study } = await openStudy(page, "Puzzles"));
  await solveFirst(study);
  await expect(verdict(study)).toContainText("try it without help");
  await button(study, "Next puzzle").click();
  await button(study, "Puzzle 1, solved with help").click();
  await solveFirst(study);
  await expect(verdict(study)).toContainText("No help this time.");
});
