// The page of a match's report.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { RAILROAD } from "../server.js";
import { assertInView, inspect } from "./inspection.js";
import { SIDEWAYS, UPRIGHT, WIDE, browser } from "./support.js";

const NAMES = ["<img src=x onerror=alert(1)>", `${"Llanfairpwllgwyngyll".repeat(3)} 1`, "Bo"];

const folder = mkdtempSync(join(tmpdir(), "report-"));
after(() => rmSync(folder, { recursive: true }));
const railroad = (flags, input) =>
  execFileSync(RAILROAD, flags, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
const entries = [5, 2, 1].flatMap((level, index) => [
  ...["-e", `'${RAILROAD}' --level ${level}`],
  ...["--name", NAMES[index]],
]);
railroad(["match", ...entries, "--games", "2", "--out", "run", "--html", "page.html"]);

async function open(testContext, screen) {
  const context = await browser.newContext(screen);
  testContext.after(() => context.close());
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  return page;
}

test("the report shows each position of a game as the engine has it", async (testContext) => {
  const page = await open(testContext, WIDE);
  await page.locator("summary").nth(1).click();
  // In this one the second engine of the pairing is rail.
  await page.getByRole("button", { name: "Game 5" }).click();
  const moves = Number(await page.locator("#place").getAttribute("max"));
  let captures = 0;
  for (let move = 0; move <= moves; move++) {
    const replies = railroad([], `loadsgf run/games/000005.sgf\ngoto ${move}\nstate\n`);
    const state = JSON.parse(replies.slice(replies.indexOf("{")));
    for (const [side, name] of [
      ["rail", NAMES[2]],
      ["road", NAMES[0]],
    ]) {
      const { penalty, territory, board, lost } = state[side];
      const shown = [
        await page.textContent(`#${side}`),
        await page.locator(`#board .tile.${side}`).count(),
        await page.locator(`#board .cell.${side}`).count(),
      ];
      assert.deepEqual(shown, [
        `${name} (${side}): penalty ${penalty}`,
        board.length,
        territory.length,
      ]);
      captures += lost.length;
    }
    await page.keyboard.press("ArrowRight");
  }
  assert.ok(captures > 0);
  await page.getByRole("button", { name: "Previous move" }).click();
  assert.match(await page.textContent("#move"), new RegExp(`^Move ${moves - 1} of ${moves}: `));
});

for (const screen of [WIDE, UPRIGHT, SIDEWAYS]) {
  test(`the report fits ${screen.viewport.width} pixels`, async (testContext) => {
    const page = await open(testContext, screen);
    await inspect({ page }, "report");
    const firstRow = ".ratings tbody tr:first-child";
    await assertInView({ page }, [`${firstRow} th`, `${firstRow} td:last-child`]);
    await page.locator("summary").first().click();
    await inspect({ page }, "report-games");
    await page.getByRole("button", { name: "Game 1" }).click();
    await page.getByRole("button", { name: "To the end" }).click();
    await inspect({ page }, "report-board");
    await assertInView({ page }, ["#board", "dialog nav"]);
  });
}
