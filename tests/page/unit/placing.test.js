import assert from "node:assert/strict";
import { test } from "node:test";
import { Placing } from "../../../src/web/page/model/placing.js";
import { cellsOf, drawablePart, parseHalf } from "../../../src/web/page/model/tiles.js";
import { setup, viewAfter } from "./support.js";

const view = await viewAfter("", ["a3w-b3e", "e5nsw-f5ne", "c2s-c3w"]);
const fresh = () => new Placing(view, view.turn, setup.art.shapes);

test("the fits of all tiles are the legal moves, and each can be held", () => {
  const placing = fresh();
  const fits = placing.hand.flatMap((name) => placing.fitsOf(name));
  assert.deepEqual(fits.toSorted(), view.legal.toSorted());
  for (const move of view.legal) {
    placing.hold(move);
    assert.equal(placing.move, move);
  }
});

test("a tile turns clockwise, and stays on the board", () => {
  const placing = fresh();
  placing.pick(placing.hand.indexOf("13"));
  placing.turns = 0;
  placing.pointAt({ x: 9.9, y: 9.9 });
  const seen = [];
  for (let turn = 0; turn < 4; turn++) {
    seen.push(placing.move);
    placing.turn();
  }
  assert.deepEqual(seen, ["j10n-k10e", "k9s-k10e", "j10w-k10s", "k9w-k10n"]);
});

test("at a dot the tile fits, and at an arrow after one turn", () => {
  for (const index of view.road.hand.keys()) {
    const dots = fresh();
    dots.pick(index);
    for (const [cell, fitsAsItLies] of dots.dots()) {
      const placing = fresh();
      placing.pick(index);
      const { x, y } = parseHalf(cell);
      placing.pointAt({ x: x + 0.3, y: y + 0.6 });
      assert.equal(placing.isLegal, fitsAsItLies);
      if (!fitsAsItLies) placing.turnToFit();
      assert(placing.isLegal && cellsOf(placing.move).includes(cell), `${placing.name} on ${cell}`);
    }
  }
});

test("pointing beside the board puts no tile on it", () => {
  const placing = fresh();
  placing.pick(0);
  placing.pointAt({ x: -0.1, y: 2 });
  placing.pointAt({ x: 2, y: 10 });
  assert.equal(placing.move, null);
});

test("a line is drawn up to its first move that needs a taken cell", () => {
  const line = ["a1n-b1e", "pass", "c1w-d1e", "b1n-b2n", "e1w-f1e"];
  assert.deepEqual(drawablePart(line, []), line.slice(0, 3));
  assert.deepEqual(drawablePart(line, ["d1n-d2n"]), line.slice(0, 2));
});
