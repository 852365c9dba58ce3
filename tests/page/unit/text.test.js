// What people type, and what they are told.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../src/web/page/model/api.js";
import { clockText, readSize, readTiles, typedClock } from "../../../src/web/page/model/rules.js";
import { named, ownSide, playersOf } from "../../../src/web/page/model/seats.js";
import { actionOf } from "../../../src/web/page/model/shortcuts.js";
import { endingText, fileNameOf, forecastText } from "../../../src/web/page/model/wording.js";
import { setup, viewAfter } from "./support.js";

test("sizes", async () => {
  for (const text of ["6x8", " 6 x 8 ", "6X8", "6×8", "6 by 8", "6 8", "６ｘ８"]) {
    assert.deepEqual(await readSize(text), [6, 8]);
  }
  assert.deepEqual(await readSize("Standard"), [10, 10]);
  for (const text of ["2", "6x11", "6x", "6.5", "six", "1 0 x 8"]) {
    await assert.rejects(readSize(text), /board/);
  }
});

test("clocks", async () => {
  const person = { name: "", seat: "person" };
  const read = async (text) => {
    const players = { rail: person, road: person };
    const { clocks } = await api.create({}, players, { clock: typedClock(text) });
    return clocks && [clocks.main, clocks.increment];
  };
  for (const text of ["2.5+3", " 2,5 min + 3 s", "2:30+3", "2,5 minutes + 3 secondes"])
    assert.deepEqual(await read(text), [150, 3]);
  assert.deepEqual(await Promise.all(["", "None", "10"].map(read)), [null, null, [600, 0]]);
  assert.deepEqual(await read(clockText({ main: 100, increment: 2 })), [100, 2]);
  for (const text of ["ten", "0+5", "5:60"]) await assert.rejects(read(text), /is not a clock/);
});

test("tiles get the names that the engine gives them", async () => {
  const typed = ["46", "63", "5", "654", "2456", "654321"];
  const { rail } = await viewAfter(`tiles=${typed}`, []);
  assert.deepEqual((await readTiles(typed.join(", "))).sort(), rail.hand.sort());
  assert.equal((await readTiles("standard 36")).length, 26);
  for (const text of ["33", "17", "many"]) await assert.rejects(readTiles(text), /is not a tile/);
});

test("keys with AltGr are ours, and the browser's stay its own", () => {
  assert.equal(actionOf({ key: "[", ctrlKey: true, altKey: true }), "previous-tile");
  assert.equal(actionOf({ key: "]", altKey: true }), "next-tile");
  assert.equal(actionOf({ key: "R", shiftKey: true }), "turn");
  assert.equal(actionOf({ key: "r", ctrlKey: true }), null);
  assert.equal(actionOf({ key: "[", metaKey: true }), null);
  assert.equal(actionOf({ key: "ArrowLeft", altKey: true }), null);
});

test("only a lone person is told of having won or lost", () => {
  const result = { winner: "road", by: "points", points: 1 };
  const told = (rail, road) => endingText(result, ownSide({ rail, road }));
  assert.equal(told("person", "guest"), "You lost. Road wins by 1 point.");
  assert.equal(told("level 1", "person"), "You won! Road wins by 1 point.");
  assert.equal(told("person", "person"), "Game over. Road wins by 1 point.");
});

test("only a proof is told as certain", () => {
  const lost = { winrate: 0, margin: -4 };
  assert.equal(forecastText({ ...lost, proved: false }), "Road: 99% to win, 4 points ahead");
  assert.equal(forecastText({ ...lost, proved: true }), "Proved: Road wins by 4 with best play");
});

test("a file's name holds the players and the date, and no path", () => {
  const now = "2026-03-01";
  const name = (rail, road, date) => fileNameOf({ names: { rail, road }, date }, now);
  assert.equal(name("Zoë", "../bot --fast", "2020-01-02"), "Zoë-vs-bot-fast-2020-01-02.sgf");
  assert.equal(name("", "?", null), "Rail-vs-Road-2026-03-01.sgf");
  assert(Buffer.byteLength(name("𠀀".repeat(99), "𠀀".repeat(99), null)) <= 255);
});

test("a name follows its seat unless someone chose it", () => {
  const summary = { names: { rail: "Ann", road: "Level 3" } };
  const players = playersOf(
    { entry: {}, record: { summary, seats: { rail: "person", road: "level 3" } } },
    setup,
  );
  players.rail.seat = "level 9";
  players.road.seat = "person";
  const { rail, road } = named(players, setup);
  assert.deepEqual([rail.name, road.name], ["Ann", "You"]);
});
