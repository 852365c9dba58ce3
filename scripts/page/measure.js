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
const SLOW_MS = 50;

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

  /** The time at which the next change of an element that passes a check is on the screen. */
  globalThis.whenShown = async (
    selector,
    isAwaited = () => true,
    changes = { childList: true },
  ) => {
    const element = document.querySelector(selector);
    await new Promise((resolve) => {
      new MutationObserver(() => isAwaited(element) && resolve()).observe(element, changes);
    });
    return whenFrameIsPresented();
  };

  globalThis.whenDone = (selector) =>
    globalThis.whenShown(selector, ({ ariaBusy }) => ariaBusy === "false", {
      attributeFilter: ["aria-busy"],
    });
}

/**
 * Runs in the page: the milliseconds from a key to the new position, and to its panels. With
 * `pickedBefore`, a tile is picked so many milliseconds before the key is due.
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
  const done = globalThis.whenDone("#board");
  return { board: (await shown) - due, panels: (await done) - due };
}

/** Runs in the page: the milliseconds from a click on Games to its first rows, and to all. */
async function timeListing() {
  // The count comes with the first rows.
  const counted = globalThis.whenShown("#library-note", (note) => /game/.test(note.textContent));
  const done = globalThis.whenDone("#games");
  const started = performance.now();
  document.getElementById("library").click();
  return { firstRows: (await counted) - started, all: (await done) - started };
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
  const slow = `${times.filter((time) => time > SLOW_MS).length} of ${times.length} over ${SLOW_MS} ms`;
  console.log(
    `${name}: median ${sorted[times.length >> 1]} ms, slowest ${sorted.at(-1)} ms, ${slow}`,
  );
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
    "the games in sight, and the count of all",
    listings.map(({ firstRows }) => firstRows),
  );
  report(
    "all games ready to search",
    listings.map(({ all }) => all),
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
  const panels = [];
  async function timeAfterPause(key, pickedBefore) {
    // Equal pauses would always end at the same point between two frames.
    await page.waitForTimeout(PAUSE_MS + (panels.length % FRAME_MS));
    const times = await page.evaluate(timeKey, { key, pickedBefore });
    panels.push(times.panels);
    return times.board;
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
  report("the panels, after any of these", panels);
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
