// Variations, comments, reviews, live analysis and seats.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { projectFile } from "../server.js";
import { RAILROAD } from "../server.js";
import { EXAMPLE, browserTest, intercept, recordOf } from "./support.js";

browserTest("a variation is started, walked, promoted, deleted and taken back", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE, "EV[Club]XX[unknown]"));
  await tab.sees("#file-note", "kept in the file: the SGF properties EV (Club), XX (unknown).");
  await tab.press("ArrowLeft");
  const other = await tab.playFit();
  const reply = await tab.playFit();
  await tab.press("Home");
  await tab.press("End");
  await tab.isAt("6 / 6");
  await tab.press("ArrowLeft");
  await tab.press("ArrowUp");
  await tab.status("Rail captured 2 tiles, worth 4 points");
  await tab.press("ArrowDown");
  await tab.click("#promote");
  await tab.sees("#moves .variation", "c1ns-d1e");
  const promoted = (await tab.save()).text;
  assert.match(
    promoted,
    new RegExp(`EV\\[Club\\]XX\\[unknown\\].*${other}.*${reply}.*c1ns-d1e`, "s"),
  );

  await tab.click("#delete");
  await tab.sees("#done", "2 moves deleted");
  assert.deepEqual(await tab.moves(), EXAMPLE);
  await tab.click("#delete");
  assert.deepEqual(await tab.moves(), EXAMPLE.slice(0, 3));
  await tab.click("#take-back");
  await tab.click("#take-back");
  const unstamped = (text) => text.replace(/RT\[[-\d]+\]/g, "");
  assert.equal(unstamped((await tab.save()).text), unstamped(promoted));
  assert.equal((await tab.stored()).length, 1);
});

browserTest("the game that goes on after Undo is the main line", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE, "PB[Ann]"));
  await tab.press("u");
  await tab.press("u");
  await tab.reload();
  await tab.press("ArrowLeft");
  await tab.press("ArrowRight");
  await tab.status("Road to move: pick a tile");
  const move = await tab.playFit();
  const takenBack = await tab.playFit();
  await tab.press("u");
  await tab.click("#resign");
  await tab.sees("#moves .variation", "c1ns-d1e");
  await tab.sees("#moves .result + .variation", takenBack);
  await tab.isAt("4 / 4");
  const saved = new RegExp(`RE\\[W\\+R\\].*${move}.*${takenBack}.*a2s-b2n`, "s");
  assert.match((await tab.save()).text, saved);
  assert.match((await tab.games())[0], /^Ann.*Ann resigned · 4 moves/);
});

browserTest("a resignation after Undo keeps a finished line, and its comment", {}, async (tab) => {
  await tab.open(`(;GM[Rail/Road]RE[B+R];B[a3w-b3e];W[a1n-b1e];B[c2s-c3w]C[Mine])`);
  await tab.press("u");
  await tab.click("#resign");
  await tab.status("Rail resigned");
  await tab.click("#moves .variation .move");
  await tab.status("Road resigned");
  await tab.click("#promote");
  assert.match((await tab.save()).text, /RE\[B\+R\].*c2s-c3w\]C\[Mine\]/s);
});

browserTest("a comment stays with its move while the bot plays on", {}, async (tab) => {
  const { page } = tab;
  await tab.open(recordOf(EXAMPLE.slice(0, 4), "SW[level 1]"));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(
    tab,
    ({ kind }) => kind === "choose",
    () => released,
  );
  await tab.playFit();
  await page.click("#comment");
  await page.keyboard.type("run [h] ");
  release();
  await tab.isAt("6 / 6");
  await page.keyboard.type("\\ Zoë\nnext");
  await tab.press("Escape");
  assert.equal(await page.inputValue("#comment"), "");
  await tab.press("ArrowLeft");
  await tab.save();
  await tab.reload();
  assert.equal(await page.inputValue("#comment"), "run [h] \\ Zoë\nnext");
  await page.fill("#comment", "");
  await page.locator("#moves .commented").waitFor({ state: "detached" });
  assert.doesNotMatch((await tab.save()).text, /\bC\[/);
});

browserTest("a review shows progress, can be cancelled, and marks a variation", {}, async (tab) => {
  const { page } = tab;
  // In the variation rail misses the capture of two tiles.
  const trunk = recordOf(EXAMPLE.slice(0, 4), "RU[size=4 tiles=36,26,135,13,25]").slice(0, -1);
  await tab.open(`${trunk}(;B[c1ns-d1e])(;B[c1w-d1ns]C[Mine]))`);
  await tab.press("ArrowDown");
  await intercept(tab, ({ kind, line }) => kind === "analyze" && line.moves.length === 2);
  await page.click("#start-review");
  await tab.sees("#review-note", "2 of 6 positions");
  // Cancel has taken the focus, and gives it back.
  await page.keyboard.press("Enter");
  await page.locator("#start-review:focus").waitFor();
  assert.doesNotMatch((await tab.save()).text, /BM/);
  await intercept(tab, () => false);

  await page.uncheck("#shows-chances");
  await page.click("#start-review");
  await page.locator("#moves .variation .bad").waitFor();
  await tab.sees("#accuracy", /^Accuracy: Rail \d+% · Road \d+%$/);
  assert.equal(await page.locator("#graph .column").count(), 6);
  assert.equal(await page.inputValue("#comment"), "Mine");
  await page.fill("#comment", "Still mine");
  await page.locator("#mistakes .move").last().click();
  await tab.isAt("4 / 5");
  const better = /Better was (\S+)/.exec(await page.textContent("#mistake-text"))[1];
  await page.locator(`#board .planned[data-move="${better}"]`).waitFor();
  assert.match(
    (await tab.save()).text,
    /c1w-d1ns\]C\[Still mine\nc1w-d1ns leaves .*\nIt misses the capture .*BM\[/,
  );

  await page.click("#try-again");
  await tab.status("Find a better move for Rail than c1w-d1ns");
  assert.equal(await page.locator("#board .planned").count(), 0);
  assert.doesNotMatch(await page.textContent("#mistake-text"), /Better/);
  await tab.playFit();
  await tab.isAt("5 / 5");
});

browserTest("the best moves are on the board with their chances and lines", {}, async (tab) => {
  const { page } = tab;
  await tab.open(recordOf(EXAMPLE.slice(0, 4)));
  let searches = 0;
  // One search is enough, and the list then holds still.
  await intercept(tab, ({ kind }) => kind === "analyze" && searches++ > 0);
  await tab.press("b");
  await tab.sees("#board .badge.best", /^A \d+%$/);
  const rows = page.locator("#candidates .candidate");
  assert.equal(await rows.filter({ hasText: /\d+% to win/ }).count(), 3);
  const second = /^B(.*?-\w\d+[nesw]*)/.exec(await rows.nth(1).textContent())[1];
  await rows.nth(1).hover();
  await page.locator(`#board .planned[data-move="${second}"]`).waitFor();
  await rows.nth(1).click();
  await tab.press("Enter");
  assert.equal((await tab.moves()).at(-1), second);
});

browserTest("a proved result is told as such", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE.slice(0, 4), "RU[size=4 rail_tiles=36,26,135 road_tiles=13,25]"));
  await tab.page.check("#shows-chances");
  await tab.sees("#forecast", "Proved: Rail wins by 4 with best play");
  await tab.page.check("#shows-best-moves");
  await tab.sees("#candidates .candidate", "Proved: wins by 4 points");
});

browserTest("a position is not given the proof of its first move", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE));
  const best = { move: "e1w-f1e", pv: ["e1w-f1e"], winrate: 1, margin: 25, proved: true };
  const json = { winrate: 0.9, margin: 25, proved: false, moves: [best] };
  await intercept(
    tab,
    ({ kind }) => kind === "analyze",
    () => json,
  );
  await tab.page.check("#shows-best-moves");
  await tab.page.check("#shows-chances");
  await tab.sees("#forecast", "Road: 90% to win");
});

browserTest(
  "seats change at any move, and are saved",
  { serverArguments: ["-e", `'${RAILROAD}' --level 1`] },
  async (tab) => {
    // With so many open ends, a few random moves do not end the game.
    await tab.open(recordOf(["c5nsw-d5nes", "g5nsw-h5nes", "c6nsw-d6ns"], "PB[Ann]"));
    await tab.seat({ road: "guest" });
    await tab.isAt("4 / 4");
    assert.equal(await tab.page.textContent("#road .name"), "railroad");
    await tab.seat({ road: "elo", "road-elo": "800" });
    await tab.playFit();
    await tab.isAt("6 / 6");
    assert.match((await tab.save()).text, /PB\[Ann\].*SB\[person\]PW\[Elo 800\]SW\[elo 800\]/);

    await tab.seat({ rail: "level 1", road: "person" });
    await tab.isAt("7 / 7");
    assert.deepEqual(await tab.page.locator(".name").allTextContents(), ["Level 1", "Ann"]);
    await tab.click("#resign");
    await tab.status("You lost. Rail wins: Road resigned.");
    assert.match((await tab.save()).text, /RE\[B\+R\]/);
    await tab.click("#take-back");
    await tab.status("Your move");
  },
);

browserTest("an engine that fails is not said to be thinking", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE, "SW[guest]"));
  await tab.sees("#failure", "No guest engine is here");
  await tab.status("Paused, with Road to move");
  await tab.seat({ road: "level 1" });
  await tab.isAt("6 / 6");
  await tab.page.locator("#failure").waitFor({ state: "hidden" });
});

const RESIGNER = `sh -c 'while read -r c r; do [ $c = genmove ] && a=resign || a=; printf "= $a\\n\\n"; done'`;
browserTest("a guest may resign", { serverArguments: ["-e", RESIGNER] }, async (tab) => {
  await tab.newGame({ road: "guest", first: "road" });
  await tab.status("You won! Rail wins: Road resigned.");
});

browserTest("two bots can be paused, and play to the end", {}, async (tab) => {
  await tab.newGame({ rail: "level 4", road: "level 2", size: "4x3" });
  await tab.page.getByRole("button", { name: "Pause" }).click();
  await tab.reload();
  await tab.status("Paused");
  await tab.page.getByRole("button", { name: "Go on" }).click();
  await tab.status("Game over");
});

browserTest(
  "threats, ownership and causes are shown, in both languages",
  {},
  async (tab, { context }) => {
    const { page } = tab;
    await tab.open(readFileSync(projectFile("docs/pictures/ladder.sgf"), "utf8"));
    await tab.press("Home");
    await page.check("#shows-threats");
    await tab.sees(
      "#threats",
      "Rail has a plan, with 2 tiles on the dotted cells: 3 points and 12 cells.",
    );
    assert.equal(await page.locator("#board .needed.rail").count(), 3);
    await tab.press("ArrowRight");
    await tab.sees("#threats", "Rail threatens c6s-d6n: 3 points and 11 cells.");
    assert.equal(await page.locator("#board .at-stake.rail").count(), 11);
    await page.check("#shows-ownership");
    await page.locator("#board .holder.rail").first().waitFor();
    await page.uncheck("#shows-ownership");
    assert.equal(await page.locator("#board .holder").count(), 0);

    await tab.open(readFileSync(projectFile("docs/pictures/packing.sgf"), "utf8"));
    await page.click("#start-review");
    await tab.sees("#mistake-text", "It packs the territory badly on d5 d6");
    await tab.push("#language");
    await tab.sees("#mistake-text", "Le territoire est mal rempli en d5 d6");

    await tab.push("#rules");
    const [strategy] = await Promise.all([context.waitForEvent("page"), page.click("#strategy")]);
    await strategy.getByRole("img").nth(5).waitFor();
    const fill = await strategy
      .locator(".frame")
      .first()
      .evaluate((frame) => getComputedStyle(frame).fill);
    assert.equal(fill, "rgb(47, 69, 56)");
  },
);
