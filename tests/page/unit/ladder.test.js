import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../src/web/page/model/api.js";
import { RATINGS, suggestedSeat } from "../../../src/web/page/model/ladder.js";
import "./support.js";

test("no step of the ladder is more than 200 Elo", () => {
  const steps = RATINGS.slice(1).map((rating, rung) => rating - RATINGS[rung]);
  assert(steps.every((step) => step > 0 && step <= 200));
});

test("a win leads up, and two losses down", async () => {
  for (const [roots, seat] of [
    [[], null],
    [["SW[level 3]RE[B+R]"], "elo 650"],
    [["SW[elo 650]RE[W+R]", "SW[level 3]RE[B+R]"], "elo 650"],
    [["SW[elo 650]RE[W+R]", "SB[elo 650]RE[B+R]"], "level 3"],
    [["SW[level 9]RE[B+R]"], "strongest"],
    [["SW[level 9]RE[B+R]RU[road_penalty=50]", "RE[B+R]", "SW[level 1]RE[B+R]"], "elo 120"],
  ]) {
    const entries = await Promise.all(roots.map((root) => api.read(`(;GM[Rail/Road]${root})`)));
    assert.equal(await suggestedSeat({ list: async () => entries }), seat);
  }
});
