// How soon a step and a move show while a review runs, with 500 games in the library.
// Usage: RAILROAD=target/release/railroad node scripts/measure/page.mjs

import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  WIDE,
  browser,
  openTabIn,
  skipFirstVisit,
  usualServer,
} from "../../tests/page/browser/support.js";
import { projectFile } from "../../tests/page/server.js";

const game = readFileSync(projectFile("docs/pictures/board.sgf"), "utf8").replace(
  /SW\[.*?\]/,
  "SW[person]",
);
const SAMPLES = 20;

/** Runs in the page: the milliseconds from a key until the frame with the new position is drawn. */
async function timeKey(key) {
  const started = performance.now();
  await new Promise((resolve) => {
    const number = document.getElementById("move-number");
    new MutationObserver(resolve).observe(number, { childList: true });
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

function report(name, times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${name}: median ${sorted[times.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}

// Not a `browserTest`, which sends each request of the page through this process.
test("steps and moves", async () => {
  const context = await browser.newContext(WIDE);
  await context.addInitScript(skipFirstVisit);
  const tab = await openTabIn(context, usualServer.address);
  const { page } = tab;
  await tab.addGames(500, game);
  await tab.open(game);
  await tab.press("Home");
  await page.click("#start-review");
  const steps = [];
  const moves = [];
  for (let count = 0; count < SAMPLES; count++) {
    steps.push(await page.evaluate(timeKey, "ArrowRight"));
    await tab.press("n");
    moves.push(await page.evaluate(timeKey, "Enter"));
    // Back to the main line.
    await page
      .locator("#moves > .move")
      .nth(count + 1)
      .dispatchEvent("click");
    await tab.press("ArrowLeft");
  }
  if (!(await page.isVisible("#cancel-review"))) throw new Error("the review ended too soon");
  report("a step", steps);
  report("a move", moves);
});
