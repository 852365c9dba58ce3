import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Bot, Game, IllegalMove } from "railroad-engine";
import { inCheckout } from "./support.js";

const CLUB_GAME = "(;GM[Rail/Road]PB[Zoë];B[a3w-b3e]C[Good](;W[a1n-b1e])(;W[e5w-f5e];B[c2s-c3w]))";

/** To a command of the vectors. */
async function reply(game, name, rest) {
  if (name === "play") return game.push(rest) ?? "";
  if (name === "perft" && rest === "1") return String(game.legalMoves().length);
  if (name === "score") return `rail ${game.penalty("rail")} road ${game.penalty("road")}`;
  if (name === "status")
    return game.isOver() ? `over ${game.winner() ?? "draw"}` : `turn ${game.turn}`;
  if (name !== "genmove") return game[name](rest).join(" ");
  const move = await new Bot({ level: 1 }).choose(game);
  game.push(`${rest} ${move}`);
  return move;
}

test("the vectors", async () => {
  const folder = inCheckout("tests/regression/vectors");
  let [game, tests, expectations] = [null, 0, 0];
  for (const path of readdirSync(folder, { recursive: true }).filter((name) =>
    name.endsWith(".tst"),
  )) {
    const text = readFileSync(`${folder}/${path}`, "utf8");
    expectations += text.split("#?").length - 1;
    const steps = text.matchAll(/^(?:\d+ )?(\w+) ?([^#\n]*).*\n(?:#\? \[(.*)\]\n)?/gm);
    for (const [line, name, rest, wanted] of steps) {
      if (name === "newgame") game = new Game(rest);
      else if (wanted?.startsWith("?")) await assert.rejects(reply(game, name, rest), IllegalMove);
      else {
        const pattern = new RegExp(`^(?:${(wanted ?? "").replace("(?i)", "")})$`);
        assert.match(await reply(game, name, rest.trim()), pattern, `${path}: ${line}`);
      }
      tests += wanted !== undefined;
    }
  }
  assert(tests === expectations && tests > 1000);
});

test("a record keeps its tree, and a copy is a game of its own", () => {
  const game = Game.fromSgf(Buffer.from(CLUB_GAME, "latin1"));
  game.goTo(1);
  assert.deepEqual([game.playerName("rail"), game.comment], ["Zoë", "Good"]);
  assert.deepEqual(game.variations(), ["a1n-b1e", "e5w-f5e"]);
  game.push("e5w-f5e");
  const twin = game.copy();
  assert(twin.equals(game) && twin.equals(Game.fromPosition(game.position())));
  twin.promote();
  assert.deepEqual(Game.allFromSgf(twin.sgf() + CLUB_GAME)[0].history(), game.line());
  twin.deleteVariation();
  assert.deepEqual([twin.tree().length, game.tree().length, twin.equals(game)], [3, 5, false]);
  assert.equal(game.pop(), "e5w-f5e");
});

test("an illegal move names its rule", () => {
  const game = new Game("size=4");
  assert.throws(() => game.push("d1w-e1e"), {
    name: "IllegalMove",
    rule: "off_board",
    cells: ["e1"],
  });
  assert.deepEqual([game.isLegal("pass"), game.preview("a2w-b2s").tile], [false, "13"]);
});

test("a bad call throws, and leaves the game as it was", () => {
  const game = new Game("size=4");
  game.push("a1w-b1e");
  const before = game.sgf();
  const methods = Object.entries(Object.getOwnPropertyDescriptors(Game.prototype))
    .filter(([, { value }]) => value?.length > 0)
    .map(([, { value }]) => value.bind(game));
  assert(methods.length > 10);
  const makers = [
    Game.fromSgf,
    Game.allFromSgf,
    Game.fromPosition,
    Game.fromJSON,
    (tile = null) => game.legalMoves(tile),
    (rules = null) => new Game(rules),
  ];
  const wrong = [
    undefined,
    null,
    -1,
    2 ** 32,
    NaN,
    1n,
    "\ud800",
    "no\0such",
    [],
    {},
    Symbol(),
    () => {},
  ];
  for (const call of [...methods, ...makers]) {
    for (const value of [...wrong, new Uint8Array(3), " ".repeat(2 ** 25 + 1)]) {
      assert.throws(
        () => call(value),
        (error) => error instanceof Error && !(error instanceof WebAssembly.RuntimeError),
      );
    }
  }
  assert.throws(() => game.push(3), /the move must be a string, not 3/);
  assert.equal(game.sgf(), before);
  game.free();
  assert.throws(() => game.turn, /freed/);
});

test("many calls leak no memory", async () => {
  const { initSync } = await import("./node_modules/railroad-engine/dist/native.js");
  const game = new Game("size=4 tiles=36,14,25");
  game.push("a1w-b1e");
  // Finalizers run some time after the collector, and WebAssembly's memory never shrinks.
  const collect = () => (globalThis.gc(), new Promise((done) => setTimeout(done, 5)));
  async function calls(count) {
    for (let round = 0; round < count / 10; round++) {
      game.push(game.legalMoves()[0]);
      game.pop();
      assert.throws(() => game.push("a1w-b1e"));
      // One is freed, and the other left to the collector.
      Game.fromSgf(game.sgf()).free();
      (game.copy().tree(), new Bot({ level: 1 }));
      if (round % 200 === 0) await collect();
    }
    await collect();
    globalThis.gc();
    return initSync().memory.buffer.byteLength + process.memoryUsage().heapUsed;
  }
  const before = await calls(50_000);
  assert((await calls(Number(process.env.CALLS ?? 200_000))) - before < 2 ** 20);
});

test("an even opening follows the seed, and comes only once", () => {
  const opening = (rules) => new Game(rules).evenOpening().join(" ");
  assert.equal(opening("seed=1"), "d1w-e1ne g9sw-h9ns");
  assert.equal(opening("size=6 seed=2"), opening("size=6 seed=2"));
  assert.ok(new Set(["", "", "", "", ""].map(opening)).size > 1);
  assert.throws(() => Game.fromSgf(CLUB_GAME).evenOpening(), /the game has begun/);
});
