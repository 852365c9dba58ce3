// No way of playing or looking at a game loses it, or misreports it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { projectFile, startServer } from "../server.js";
import { EXAMPLE, browserTest, intercept, recordOf } from "./support.js";

const sample = (name) => readFileSync(projectFile(`tests/formats/${name}`), "utf8");

browserTest("a double click on the last move shows the result", {}, async (tab) => {
  await tab.newGame({ size: "3", tiles: "36" });
  await tab.playFit();
  await tab.page.click('#road [aria-label="Tile 36"]');
  await tab.page.mouse.dblclick(...(await tab.pointIn("b2")), { delay: 80 });
  await tab.status("Game over. A draw.");
  await tab.isAt("2 / 2");
  assert.equal((await tab.stored()).length, 1);
});

browserTest("New game and Open leave the old game in the library", {}, async (tab) => {
  await tab.newGame({ "rail-name": "First" });
  const first = await tab.playFit();
  await tab.newGame({ "rail-name": "Second" });
  const second = await tab.playFit(2);
  await tab.open(recordOf(EXAMPLE));
  await tab.isAt("5 / 5");
  await tab.openFromLibrary("First");
  assert.deepEqual(await tab.moves(), [first]);
  await tab.openFromLibrary("Second");
  assert.deepEqual(await tab.moves(), [second]);
});

browserTest("Play from here and Undo keep the later moves", {}, async (tab) => {
  await tab.open(recordOf([...EXAMPLE, "e1w-f1e"], "SW[level 1]"));
  await tab.click("#undo");
  await tab.isAt("4 / 6");
  const own = await tab.playFit();
  await tab.isAt("6 / 6");
  await tab.click("#to-start");
  await tab.click("#forward");
  await tab.page.getByText("Play from here").click();
  await tab.isAt("2 / [26]");
  await tab.reload();
  const moves = await tab.moves();
  for (const move of [...EXAMPLE, "e1w-f1e", own]) assert(moves.includes(move), move);
});

browserTest("two tabs have two games, also after a reload", {}, async (tab, { openTab }) => {
  await tab.newGame();
  const one = await tab.playFit();
  const other = await openTab();
  await other.isAt("0 / 0");
  const two = await other.playFit(3);
  await tab.reload();
  await other.reload();
  assert.deepEqual([await tab.moves(), await other.moves()], [[one], [two]]);

  // Once no tab has the last game, a new tab takes it up.
  await other.page.close();
  assert.deepEqual(await (await openTab()).moves(), [two]);
});

browserTest("two tabs that play in one game keep both moves", {}, async (tab, { openTab }) => {
  await tab.open(recordOf([], "PB[Shared]"));
  const other = await openTab();
  await other.openFromLibrary("Shared");
  // No edit is answered until both tabs have played, so both are made to the same stored text.
  let release;
  const together = new Promise((resolve) => (release = resolve));
  await intercept(
    tab,
    ({ kind }) => kind === "edit",
    () => together,
  );
  await tab.press("n");
  await other.press("]");
  await other.press("]");
  const held = [await tab.held(), await other.held()];
  for (const each of [tab, other]) await each.page.keyboard.press("Enter");
  release();
  for (const each of [tab, other]) {
    await each.page.locator("#moves .variation").waitFor();
    assert.deepEqual((await each.moves()).sort(), held.toSorted());
  }
});

browserTest("the bot plays on in a saved game", {}, async (tab) => {
  await tab.newGame({ road: "level 2" });
  await tab.playFit();
  await tab.isAt("2 / 2");
  const { name, text } = await tab.save();
  assert.match(name, /^You-vs-Level-2-\d{4}-\d\d-\d\d\.sgf$/);
  const ofFirstRelease = recordOf(EXAMPLE.slice(0, 2), "PB[You]PW[Level 2: greedy]");
  for (const file of [text.replace("PB[You]", "PB[Elsewhere]"), ofFirstRelease]) {
    await tab.open(file);
    await tab.isAt("2 / 2");
    await tab.playFit();
    await tab.isAt("4 / 4");
  }
});

browserTest("a game that ended early shows its winner and the reason", {}, async (tab) => {
  const endings = {
    "W+F": "Road wins: Rail forfeited",
    "W+T": "Road wins: Rail ran out of time",
    "W+R": "Road wins: Rail resigned",
    0: "A draw",
  };
  for (const [result, text] of Object.entries(endings)) {
    // Rail leads on the board.
    await tab.open(recordOf(EXAMPLE, `RE[${result}]`));
    await tab.status(text);
    await tab.sees("#moves .result", text);
  }
  await tab.open(sample("match-1/games/000001.sgf"));
  await tab.status("Rail wins: Road resigned");
  assert.match(await tab.page.inputValue("#comment"), /road forfeits: resignation/);

  await tab.click("#reopen");
  await tab.playFit();
  const games = (await tab.games()).filter((row) => row.includes("tired.sh"));
  assert.match(games.join("\n"), /Unfinished · 4 moves.*\n.*tired.sh resigned · 3 moves/);
});

browserTest("a reviewed record's marks are shown and saved", {}, async (tab) => {
  for (const path of ["docs/pictures/board.sgf", "tests/formats/record-1.review.sgf"]) {
    const file = readFileSync(projectFile(path), "utf8");
    await tab.open(file);
    const marks = file.match(/BM\[/g).length;
    assert.equal(await tab.page.locator("#mistakes .move").count(), marks);
    assert.equal(await tab.page.locator("#moves .bad").count(), marks);
    await tab.page.locator("#mistakes .move").first().click();
    const better = /better is ([^,]+)/.exec(file)[1];
    await tab.sees("#mistake-text", `Better was ${better}`);
    await tab.page.locator(`#board .planned[data-move="${better}"]`).waitFor();
    const remarks = (text) => text.match(/(?<![A-Z])(BM|RL|C)\[[^\]]*\]/g);
    assert.deepEqual(remarks((await tab.save()).text), remarks(file));
  }
});

browserTest("Try again saves when a save has failed", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE));
  await tab.page.evaluate(() => {
    const working = URL.createObjectURL;
    URL.createObjectURL = () => {
      URL.createObjectURL = working;
      throw new Error("No room for the file.");
    };
  });
  await tab.page.click("#save");
  await tab.sees("#failure", "No room for the file.");
  assert.match((await tab.save("#retry")).text, /c1ns-d1e/);
  await tab.page.locator("#failure").waitFor({ state: "hidden" });
});

browserTest(
  "without a server a game is still saved, and Try again makes what failed",
  { serverArguments: [] },
  async (tab, { server, testContext }) => {
    await tab.open(recordOf(EXAMPLE));
    await server.stop();
    await tab.page.fill("#comment", "Typed meanwhile");
    await tab.press("Escape");
    const move = await tab.playFit();
    await tab.sees("#failure", "The server does not answer");
    assert.match((await tab.save()).text, /c1ns-d1e]C\[Typed meanwhile/);

    const again = await startServer([], new URL(server.address).port);
    testContext.after(again.stop);
    await tab.page.click("#retry");
    await tab.isAt("6 / 6");
    assert.match((await tab.save()).text, new RegExp(`C\\[Typed meanwhile][^;]*;W\\[${move}]`));
  },
);

browserTest("Play again keeps the rules of an opened game", {}, async (tab) => {
  const rules = "size=4x3 connect=own edges=adjacent rail_tiles=14,36 road_tiles=25";
  await tab.open(recordOf([], `RU[${rules}]RE[B+R]`));
  await tab.click("#again");
  await tab.status("starts");
  assert((await tab.save()).text.includes(`RU[${rules}]`));

  const setUp = sample("record-1-from-position.sgf");
  await tab.open(setUp);
  await tab.click("#again");
  await tab.status("Road could not place, and passed");
  assert((await tab.save()).text.includes(/RP\[.*\]/.exec(setUp)[0]));
});

browserTest("the graph has a gap where a position is not evaluated", {}, async (tab) => {
  const { page } = tab;
  await tab.open(recordOf(EXAMPLE));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(
    tab,
    ({ kind, line }) => kind === "analyze" && line.moves.length === 2,
    () => released,
  );
  await page.check("#shows-chances");
  await page.locator('#graph [data-number="1"]').waitFor();
  const drawn = await page.locator("#graph .column").evaluateAll((columns) =>
    columns.map((column) => {
      const { x, width } = column.getBBox();
      return [Math.round(x / width), width];
    }),
  );
  const width = drawn[0][1];
  assert.deepEqual(drawn.sort(), [
    [0, width],
    [1, width],
    [5, width],
  ]);
  await tab.click("#back");
  await tab.sees("#forecast", "Not worked out yet");
  release();
  await page.locator("#graph .column").nth(5).waitFor();
});
