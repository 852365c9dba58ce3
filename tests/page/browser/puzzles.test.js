import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PUZZLE_COUNT } from "../../../src/web/page/model/puzzles.js";
import { projectFile } from "../server.js";
import { browserTest } from "./support.js";

const answers = ["1-easy", "2-medium", "3-hard"]
  .map((name) => readFileSync(projectFile(`tests/regression/tactics/${name}.tst`), "utf8"))
  .flatMap((text) => [...text.matchAll(/best \[(.*)\]/g)].map(([, list]) => list.split(" ")));

async function choose(tab, number) {
  await tab.push("#puzzles");
  await tab.page.fill("#puzzle-number", number);
  await tab.submit("#puzzle-dialog", "#start-puzzle");
}

async function playWrongMove(tab, number) {
  do await tab.press("n");
  while (answers[number - 1].includes(await tab.held()));
  await tab.press("Enter");
}

browserTest("a wrong move is refuted, and a right one answered", {}, async (tab) => {
  const { page } = tab;
  await choose(tab, "150");
  await tab.status(/Puzzle 150: (Rail|Road) to move and win/);
  await playWrongMove(tab, 150);
  for (let reloads = 0; reloads < 2; reloads++) {
    await tab.status(
      /That (loses by \d+ points?|only draws)\. (It|The loss|Your) .*\. The numbers show how/,
    );
    await page.locator("#board .planned").first().waitFor();
    assert.equal((await tab.moves()).length, 1);
    await tab.reload();
  }

  await tab.click("#puzzle-onward");
  await tab.status("Puzzle 150");
  await tab.click("#hint");
  await tab.status("Hint");
  assert.ok(answers[149].includes(await tab.held()));
  await tab.click("#place");
  await tab.status(/Right, that wins! (Rail|Road)/);

  await tab.click("#puzzle-onward");
  await tab.status("Puzzle 151");
  assert.deepEqual(await tab.games(), []);
  await page.fill("#comment", "Hard");
  await tab.reload();
  await tab.push("#puzzles");
  assert.equal(await page.inputValue("#puzzle-number"), "151");
  await page.keyboard.press("Escape");
  assert.equal((await tab.games()).length, 1);
});

browserTest("the puzzles have the numbers of the suite", {}, async (tab) => {
  assert.equal(answers.length, PUZZLE_COUNT);
  await choose(tab, " 300 ");
  await tab.status("Puzzle 300");
  await tab.push("#puzzles");
  await tab.page.fill("#puzzle-number", "301");
  await tab.page.click("#start-puzzle");
  await tab.sees("#puzzle-error", "1 to 300");
});

browserTest("solving an easier puzzle does not set the progress back", {}, async (tab) => {
  for (const number of ["9", "2"]) {
    await choose(tab, number);
    await tab.click("#hint");
    await tab.status("Hint");
    await tab.click("#place");
    await tab.status("Right, that wins!");
  }
  await tab.push("#puzzles");
  assert.equal(await tab.page.inputValue("#puzzle-number"), "10");
});
