// How quickly the page answers: while a review runs, and with 500 games in its library.
// Usage: RAILROAD=target/release/railroad node scripts/page/measure.js

import { readFileSync } from "node:fs";
import { WIDE, browserTest } from "./browser/support.js";
import { projectFile } from "./server.js";

const game = readFileSync(projectFile("docs/pictures/board.sgf"), "utf8")
  .replace(/SW\[.*?\]/, "")
  .replace("Level 5", "");
const SAMPLES = 20;
/** About the least time that a person takes between two keys. */
const PAUSE_MS = 100;
const FRAME_MS = 17;

/** Runs before the page, and gives it `whenShown`. */
function addStopwatch() {
  /** Chromium tells when a marked text reaches the screen, which is later than any script sees. */
  function whenFrameIsPresented() {
    const probe = document.createElement("div");
    const id = crypto.randomUUID();
    probe.textContent = ".";
    probe.setAttribute("elementtiming", id);
    Object.assign(probe.style, { position: "fixed", top: 0, left: 0 });
    document.body.append(probe);
    return new Promise((resolve) => {
      const observer = new PerformanceObserver((list) => {
        const entry = list.getEntries().find(({ identifier }) => identifier === id);
        if (!entry) return;
        observer.disconnect();
        probe.remove();
        resolve(entry.renderTime);
      });
      observer.observe({ type: "element" });
    });
  }

  /** The time at which an element is next on the screen with a changed text that matches. */
  globalThis.whenShown = async (selector, text = /./) => {
    const element = document.querySelector(selector);
    await new Promise((resolve) => {
      const check = () => text.test(element.textContent) && resolve();
      new MutationObserver(check).observe(element, { childList: true });
    });
    return whenFrameIsPresented();
  };
}

/**
 * Runs in the page: the milliseconds from a key to the new position. With `pickedBefore`, a tile is
 * picked so many milliseconds before the key is due.
 */
async function timeKey({ key, pickedBefore }) {
  function press(key) {
    const event = new KeyboardEvent("keydown", { key, bubbles: true });
    document.getElementById("board").dispatchEvent(event);
  }
  const shown = globalThis.whenShown("#move-number");
  // A busy page takes the key late, which is part of the wait.
  const due = performance.now() + (pickedBefore ?? 0);
  if (pickedBefore !== undefined) press("n");
  if (pickedBefore) await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  press(key);
  return (await shown) - due;
}

/** Runs in the page: the milliseconds from a click on Games to its first rows, and to its count. */
async function timeListing() {
  const firstRows = globalThis.whenShown("#games");
  const count = globalThis.whenShown("#library-note", /game/);
  const started = performance.now();
  document.getElementById("library").click();
  return { firstRows: (await firstRows) - started, count: (await count) - started };
}

/** Runs in the page: the milliseconds from choosing a file to its game. */
async function timeOpening(sgf) {
  const input = document.getElementById("file");
  const chosen = new DataTransfer();
  chosen.items.add(new File([sgf], "game.sgf"));
  input.files = chosen.files;
  const shown = globalThis.whenShown("#rail .name");
  const started = performance.now();
  input.dispatchEvent(new Event("change"));
  return (await shown) - started;
}

function report(name, times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${name}: median ${sorted[times.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}

async function measureLibrary(tab) {
  const loads = [];
  const listings = [];
  for (let count = 0; count < SAMPLES; count++) {
    await tab.reload();
    loads.push(await tab.page.evaluate(() => performance.now()));
    await tab.page.waitForTimeout(PAUSE_MS);
    listings.push(await tab.page.evaluate(timeListing));
  }
  await tab.press("Escape");
  report("loading the page", loads);
  report(
    "the games in sight",
    listings.map(({ firstRows }) => firstRows),
  );
  report(
    "all games counted, and ready to search",
    listings.map(({ count }) => count),
  );
}

async function measureOpening(tab) {
  const openings = [];
  for (let count = 0; count < SAMPLES; count++) {
    await tab.page.waitForTimeout(PAUSE_MS);
    const another = game.replace(/PB\[.*?\]/, `PB[Opened ${count}]`);
    openings.push(await tab.page.evaluate(timeOpening, another));
  }
  report("opening a file", openings);
}

/** Steps through the game, and tries three other moves at each position. */
async function measureMoves(tab) {
  const { page } = tab;
  let keys = 0;
  async function timeAfterPause(key, pickedBefore) {
    // Equal pauses would always end at the same point between two frames.
    await page.waitForTimeout(PAUSE_MS + (keys++ % FRAME_MS));
    return page.evaluate(timeKey, { key, pickedBefore });
  }

  const steps = [];
  const suddenMoves = [];
  const hastyMoves = [];
  const moves = [];
  await tab.press("Home");
  await page.click("#start-review");
  for (let count = 0; count < SAMPLES; count++) {
    steps.push(await timeAfterPause("ArrowRight"));
    suddenMoves.push(await timeAfterPause("Enter", 0));
    for (const key of ["ArrowLeft", "n"]) await tab.press(key);
    // The key comes while the page draws the tile in hand, or asks ahead for it.
    hastyMoves.push(await timeAfterPause("Enter", 3 * (count + 1)));
    for (const key of ["ArrowLeft", "n", "n"]) await tab.press(key);
    moves.push(await timeAfterPause("Enter", PAUSE_MS));
    // Back to the main line.
    await page
      .locator("#moves > .move")
      .nth(count + 1)
      .dispatchEvent("click");
    await tab.press("ArrowLeft");
  }
  if (!(await page.isVisible("#cancel-review"))) throw new Error("the review ended too soon");
  report("a step", steps);
  report(`a move, ${PAUSE_MS} ms after the tile is picked`, moves);
  report(`a move, 3 to ${3 * SAMPLES} ms after`, hastyMoves);
  report("a move, picked and placed at once", suddenMoves);
}

const screen = { ...WIDE, reducedMotion: "no-preference" };
for (const stored of [0, 500]) {
  browserTest(`${stored} stored games`, { screen, prepare: addStopwatch }, async (tab) => {
    await tab.addGames(stored, game);
    await tab.open(game);
    await measureLibrary(tab);
    await measureMoves(tab);
    await measureOpening(tab);
  });
}
