// How quickly the page answers: while a review runs, and with 500 games in its library.
// Usage: RAILROAD=target/release/railroad node scripts/page/measure.js

import { readFileSync } from "node:fs";
import { browserTest } from "./browser/support.js";
import { projectFile } from "./server.js";

const game = readFileSync(projectFile("docs/pictures/board.sgf"), "utf8")
  .replace(/SW\[.*?\]/, "")
  .replace("Level 5", "");
const SAMPLES = 20;

/** Runs in the page: the milliseconds from a key to the frame that shows the new position. */
async function timeKey(key) {
  const number = document.getElementById("move-number");
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(number, { childList: true }),
  );
  const started = performance.now();
  document
    .getElementById("board")
    .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

/** The thread's time says more than the clock's on a busy machine. */
async function measureKey(page, tools, key) {
  async function threadTime() {
    const { metrics } = await tools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }
  const before = await threadTime();
  const wall = await page.evaluate(timeKey, key);
  return { wall, own: (await threadTime()) - before };
}

function report(name, times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${name}: median ${sorted[times.length >> 1]} ms, longest ${sorted.at(-1)} ms`);
}

for (const stored of [0, 500]) {
  browserTest(`${stored} stored games`, {}, async (tab) => {
    const { page } = tab;
    await tab.addGames(stored, game);
    await tab.open(game);
    const loads = [];
    const listings = [];
    for (let count = 0; count < 5; count++) {
      await tab.reload();
      loads.push(await page.evaluate(() => performance.now()));
      const started = performance.now();
      await page.dispatchEvent("#library", "click");
      await page.waitForFunction(() => document.querySelector("#games li"));
      listings.push(performance.now() - started);
    }
    await tab.press("Escape");

    await page.click("#start-review");
    await tab.press("Home");
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const steps = [];
    const moves = [];
    for (let count = 0; count < SAMPLES; count++) {
      steps.push(await measureKey(page, tools, "ArrowRight"));
      await tab.press("n");
      await page.waitForTimeout(100);
      moves.push(await measureKey(page, tools, "Enter"));
      // Back to the main line.
      await page
        .locator("#moves > .move")
        .nth(count + 1)
        .dispatchEvent("click");
      await tab.press("ArrowLeft");
    }
    if (!(await page.isVisible("#cancel-review"))) throw new Error("the review ended too soon");
    report("loading the page", loads);
    report("listing the games", listings);
    for (const [name, samples] of Object.entries({ step: steps, move: moves })) {
      report(
        `a ${name} during a review`,
        samples.map(({ wall }) => wall),
      );
      report(
        "  of that, the page's own thread",
        samples.map(({ own }) => own),
      );
    }
  });
}
