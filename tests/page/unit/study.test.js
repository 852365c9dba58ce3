import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../src/web/page/model/api.js";
import { Library, newEntry } from "../../../src/web/page/model/library.js";
import { Outdated, Study, gameOf, sceneOf } from "../../../src/web/page/model/study.js";
import { isOnMainLine, lineTo } from "../../../src/web/page/model/tree.js";
import { MemoryDatabase } from "./support.js";

const SGF =
  "(;GM[Rail/Road]SW[level 1];B[a3w-b3e](;W[a1n-b1e];B[c2s-c3w])(;W[e5w-f5e];B[c3w-d3n]))";

/** Two tabs on one game, at the end of its main line. */
async function twoTabs() {
  const database = new MemoryDatabase();
  const record = await api.read(SGF);
  const game = gameOf(newEntry(record), record);
  await database.swap(game.entry, null);
  const scene = await sceneOf(game);
  const [one, other] = [0, 1].map(() => new Study(new Library(database, () => {}), scene));
  const texts = () => [...database.entries.values()].map(({ sgf }) => sgf);
  return { one, other, database, texts };
}

test("stepping back and on again stays in a variation", async () => {
  const { one } = await twoTabs();
  await one.goTo(() => one.game.tree.nearest("rail a3w-b3e e5w-f5e a9n-b9e"));
  await one.goTo(() => one.game.tree.root);
  await one.goTo(() => one.line.at(-1));
  assert.deepEqual(lineTo(one.node).moves, ["a3w-b3e", "e5w-f5e", "c3w-d3n"]);
  assert(!isOnMainLine(one.node));
});

test("a bot moves at the end of a line, and elsewhere only when asked", async () => {
  const { one } = await twoTabs();
  assert(one.awaitsAutomaticMove);
  await one.goTo(() => one.game.tree.root.children[0]);
  assert(!one.awaitsAutomaticMove);
  one.resume();
  assert(one.awaitsAutomaticMove);
  one.pause();
  assert(!one.awaitsAutomaticMove);
});

test("undo goes to before the person's move, past the bot's", async () => {
  const { one } = await twoTabs();
  await one.goTo(() => one.node.parent);
  assert.equal(one.undoPoint, one.game.tree.root);
});

test("edits that two tabs make at once are both kept", async () => {
  const { one, other, texts } = await twoTabs();
  await Promise.all([
    one.play(one.spot, "a2s-b2n"),
    other.amend(other.spot, { kind: "comment", text: "Both" }),
  ]);
  assert.equal(texts().length, 1);
  assert.match(texts()[0], /C\[Both\][^;]*;W\[a2s-b2n\]/);
});

test("a tab cannot delete a move that it has not seen", async () => {
  const { one, other, texts } = await twoTabs();
  await one.play(one.spot, "a2s-b2n");
  await assert.rejects(other.editWithUndo(other.spot, { kind: "delete" }), Outdated);
  assert.match(texts()[0], /a2s-b2n/);
  assert.equal(other.node.children.length, 1);
});

test("a deletion that is taken back after further play becomes a game of its own", async () => {
  const { one, texts } = await twoTabs();
  const takeBack = await one.editWithUndo(one.spot, { kind: "delete" });
  await one.play(one.spot, "c3w-d3n");
  await takeBack();
  const [changed, restored] = texts();
  assert.match(changed, /a1n-b1e\][^;]*;B\[c3w-d3n/);
  assert.match(restored, /a1n-b1e\];B\[c2s-c3w/);
});

test("an illegal move changes nothing", async () => {
  const { one, texts } = await twoTabs();
  const before = texts();
  await assert.rejects(one.play(one.spot, "a1n-b1e"), /a1 is already taken/);
  assert.deepEqual([texts(), one.node.number, one.isBusy], [before, 3, false]);
});

test("what waited in memory does not overwrite what another tab has stored", async () => {
  const { one, other, database, texts } = await twoTabs();
  database.failure = new DOMException("", "QuotaExceededError");
  await one.play(one.spot, "a2s-b2n");
  assert.equal(one.library.problem, "full");
  database.failure = null;
  await other.amend(other.spot, { kind: "comment", text: "Meanwhile" });
  await one.library.flush();
  assert.equal(one.library.problem, null);
  assert.match(texts()[0], /a2s-b2n/);
  assert.match(texts()[1], /Meanwhile/);
});

test("a game is listed where the change that waits in memory puts it", async () => {
  const { one, database } = await twoTabs();
  const { library, game } = one;
  database.failure = new DOMException("", "QuotaExceededError");
  await library.setDeleted(game.entry.id, true);
  assert.deepEqual(await library.list(false), []);
  assert.equal((await library.list(true))[0].id, game.entry.id);
});
