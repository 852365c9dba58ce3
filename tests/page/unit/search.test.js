import assert from "node:assert/strict";
import { test } from "node:test";
import { useLanguage } from "../../../src/web/page/model/language.js";
import { listingOf } from "../../../src/web/page/model/listing.js";
import { matcher } from "../../../src/web/page/model/search.js";

const game = (rail, road, result, forfeit) => ({
  names: { rail, road },
  size: [6, 8],
  moves: 12,
  result,
  forfeit,
});
const GAMES = [
  game("Zoë", "Level 2", { winner: "rail", by: "points", points: 3 }),
  game("You", "Level 3", { winner: "road", by: "resignation" }),
  game("", "new.py", { winner: "road", by: "forfeit" }, "illegal_move"),
];
const listings = () => GAMES.map((summary) => listingOf(summary, ["2026-02-02 14:02"], []));
const found = (query) =>
  listings().flatMap(({ index }, number) => (matcher(query)(index) ? [number] : []));

test("a search finds what was meant", () => {
  for (const [query, games] of Object.entries({
    "": [0, 1, 2],
    "level 2": [0],
    "rail wins": [0],
    "Rail loses": [1, 2],
    "level 3 wins": [1],
    "you lost": [1],
    illegal: [2],
    "zoe 2026-02 6x8": [0],
    "lev 2025": [],
    "NEW.py": [2],
  })) {
    assert.deepEqual(found(query), games, query);
  }
  useLanguage("fr");
  assert.deepEqual(["niveau 2", "route gagne", "illegal"].map(found), [[0], [1, 2], [2]]);
  useLanguage("en");
});

test("a row names the winner and the cause", () => {
  assert.deepEqual(
    listings().map(({ detail }) => detail.split(" · ")[0]),
    [
      "Zoë wins by 3 points",
      "Level 3 wins: you resigned",
      "new.py wins: Rail forfeited (an illegal move)",
    ],
  );
});
