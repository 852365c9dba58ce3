import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import * as api from "../../../src/gui/page/model/api.js";
import { Library, newEntry } from "../../../src/gui/page/model/library.js";
import { prefetch } from "../../../src/gui/page/model/prefetch.js";
import { Study, gameOf, sceneOf } from "../../../src/gui/page/model/study.js";
import { Table } from "../../../src/gui/page/model/table.js";
import { MemoryDatabase, setup } from "./support.js";

const fetchFromServer = fetch;
const fetchNothing = () => Promise.reject(new Error("no server"));

/**
 * A study after rail's first move, with a tile in hand, which has asked ahead. Each test has a first
 * move of its own, since the answers outlast a test.
 */
async function withTileInHand({ mock }, firstMove, fetchAhead = fetchFromServer) {
  const record = await api.read(`(;GM[Rail/Road];B[${firstMove}];W[k9s-k10w])`);
  const game = gameOf(newEntry(record), record);
  const scene = await sceneOf(game, `rail ${firstMove}`);
  const study = new Study(new Library(new MemoryDatabase(), () => {}), scene);
  const table = new Table(study, setup.art.shapes);
  const requests = mock.method(globalThis, "fetch", fetchAhead).mock;
  // A real timer could go off during the next test, whose requests are counted.
  const postponed = new Set();
  function endDelay() {
    for (const action of postponed) action();
    postponed.clear();
  }
  prefetch(study, table, (action) => () => postponed.add(action));
  table.handle((placing) => placing.nextFit());
  endDelay();
  return { study, move: table.placing.move, requests, endDelay };
}

test("placing the tile in hand needs no further answer", async (context) => {
  const { study, move, requests } = await withTileInHand(context, "a3w-b3e");
  requests.mockImplementation(fetchNothing);
  await study.play(study.spot, move);
  assert.deepEqual(study.view.road.tiles, [move]);
  assert((await study.library.get(study.game.entry.id)).sgf.includes(`W[${move}]`));
});

test("the preview of a tile is the answer to placing it", async (context) => {
  const record = await api.read("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e];B[c2s-c3w];W[a2s-b2n])");
  const game = gameOf(newEntry(record), record);
  const study = new Study(new Library(new MemoryDatabase(), () => {}), await sceneOf(game));
  const table = new Table(study, setup.art.shapes);
  const requests = context.mock.method(globalThis, "fetch", fetchFromServer).mock;
  table.handle((placing) => placing.hold("c1ns-d1e"));
  await once(table, "change");
  assert.deepEqual(table.preview.captures, ["a1n-b1e", "a2s-b2n"]);
  await study.play(study.spot, "c1ns-d1e");
  assert.deepEqual(study.view.road.tiles, []);
  assert.equal(requests.callCount(), 1);
});

test("a step in either direction needs no further answer", async (context) => {
  const { study, requests } = await withTileInHand(context, "a4w-b4e");
  requests.mockImplementation(fetchNothing);
  await study.goTo(() => study.line[2]);
  assert.deepEqual(study.view.road.tiles, ["k9s-k10w"]);
  await study.goTo(() => study.line[0]);
  assert.deepEqual(study.view.rail.tiles, []);
});

test("an edit that was asked ahead does not undo a later one", async (context) => {
  const { study, move } = await withTileInHand(context, "a5w-b5e");
  await study.amend(study.spot, { kind: "comment", text: "Meanwhile" });
  await study.play(study.spot, move);
  assert.equal(study.node.parent.comment, "Meanwhile");
});

test("what failed ahead is asked again", async (context) => {
  const { study, move, requests } = await withTileInHand(context, "a6w-b6e", fetchNothing);
  requests.mockImplementation(fetchFromServer);
  await study.play(study.spot, move);
  assert.equal(study.node.move, move);
});

test("nothing is asked ahead while a move is on its way", async (context) => {
  const { study, move, requests, endDelay } = await withTileInHand(
    context,
    "a7w-b7e",
    fetchNothing,
  );
  requests.mockImplementation(fetchFromServer);
  await study.amend(study.spot, { kind: "comment", text: "Makes the edit a new request" });
  const played = study.play(study.spot, move);
  requests.resetCalls();
  endDelay();
  assert.equal(requests.callCount(), 0);
  await played;
});
