import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../src/web/page/model/api.js";
import { mergedText, withComment } from "../../../src/web/page/model/comment-text.js";
import { Tree } from "../../../src/web/page/model/tree.js";
import "./support.js";

test("two changes to a comment are both kept", () => {
  for (const [base, typed, other, merged] of [
    ["Good", "Bad", "Good", "Bad"],
    ["Good", "Good!", "Very Good", "Very Good!"],
    ["", "Mine", "Theirs", "Theirs\nMine"],
    ["Good", "Good too", "Bad", "Bad\n too"],
  ]) {
    assert.equal(mergedText(base, typed, other), merged);
  }
});

test("a comment that the page puts into a record is read there by the engine", async () => {
  const file =
    "(;GM[Rail/Road]GC[(;C[\\]];B[B3E-a3w]C[Old \\] ;)](;W[a1n-b1e]LB[a][b])(;N[x];W[e5w-f5e]))(;GM[1])";
  const record = await api.read(file);
  const text = "New ] \\ (;\nline";
  const keys = ["", "rail a3w-b3e", "rail a3w-b3e a1n-b1e", "rail a3w-b3e e5w-f5e"];
  const commentsOf = ({ nodes }) => keys.map((key) => new Tree(nodes).nearest(key).comment);
  for (const [index, key] of keys.entries()) {
    const before = commentsOf(record);
    const sgf = withComment(record.sgf, { key, base: before[index], text });
    assert.deepEqual(commentsOf(await api.read(sgf)), before.with(index, text));
  }
});
