// What the package meets inside other people's programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { Bot, Engine, Game, tileShapes } from "railroad-engine";
import { inCheckout, program } from "./support.js";

const PLAYING = `const game = new Game();
  new Bot({ level: 5 }).choose(game).then((move) => (game.push(move), console.log(game.turn)));`;
const node = (...words) => String(execFileSync(process.execPath, words, { timeout: 60_000 }));

test("it can be required, also by a Node that cannot require a module", () => {
  writeFileSync("required.cjs", `const { Bot, Game } = require("railroad-engine"); ${PLAYING}`);
  assert.equal(node("required.cjs"), "road\n");
  assert.equal(node("--no-experimental-require-module", "required.cjs"), "road\n");
});

test("esbuild's bundle for Node needs no other file", (context) => {
  writeFileSync("three-lines.js", `import { Bot, Game } from "railroad-engine"; ${PLAYING}`);
  const folder = mkdtempSync(join(tmpdir(), "bundle-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [file, flags] of Object.entries({ "out.js": [], "out.mjs": ["--format=esm"] })) {
    const call = ["three-lines.js", "--bundle", "--platform=node", `--outfile=${folder}/${file}`];
    execFileSync(inCheckout("tests/node_modules/.bin/esbuild"), [...call, ...flags], {
      stdio: "pipe",
    });
    assert.equal(node(join(folder, file)), "road\n");
  }
});

test("a game goes through JSON and to a worker, with its record and its place", async () => {
  const game = Game.fromSgf(
    "(;GM[Rail/Road];W[a3w-b3e]C[Hi](;B[a1n-b1e])(;B[e5w-f5e];W[c3w-d3n]))",
  );
  game.goTo(1);
  game.push("e5w-f5e");
  const worker = new Worker(
    `const { parentPort } = require("node:worker_threads");
    const { Game } = require("railroad-engine");
    parentPort.once("message", (data) => parentPort.postMessage(Game.fromJSON(data)));`,
    { eval: true },
  );
  worker.postMessage(game);
  const [back] = await once(worker, "message");
  for (const json of [back, JSON.stringify(game), JSON.parse(JSON.stringify({ game })).game]) {
    const copy = Game.fromJSON(json);
    assert.deepEqual([copy.sgf(), copy.state()], [game.sgf(), game.state()]);
  }
  const seeded = new Game("seed=18446744073709551615");
  assert.deepEqual(Game.fromJSON(JSON.stringify(seeded)).evenOpening(), seeded.evenOpening());
  assert.throws(() => Game.fromJSON({}), /must be a Game's JSON/);
  assert.throws(() => Game.fromJSON({ saved: { ...back.saved, place: 9 } }), /ends at move 3/);
});

test("what draws a board is as in the protocol", () => {
  const game = new Game("size=6");
  game.push("a3w-b3e");
  const asked = ["state", "tile_shapes", "tile_shapes 63", "legal_moves 236"];
  const [state, shapes, one, moves] = program("--seed 1", [
    "newgame size=6",
    "play a3w-b3e",
    ...asked,
  ]).slice(2);
  assert.deepEqual(
    [game.state(), tileShapes(), tileShapes("63")],
    [state, shapes, one].map((it) => JSON.parse(it)),
  );
  assert.equal(game.legalMoves("236").join(" "), moves);
  assert.throws(() => game.legalMoves("7"), /not a tile/);
});

test("an engine that is never asked lets Node end", () => {
  const input = `import { Engine } from "railroad-engine"; globalThis.engine = new Engine(); console.log("made");`;
  const output = execFileSync(process.execPath, ["--input-type=module"], {
    input,
    timeout: 60_000,
  });
  assert.equal(String(output), "made\n");
});

/** As Vue's `reactive` does, it also wraps each object that is read through it. */
const reactive = (target) =>
  new Proxy(target, {
    get(...call) {
      const value = Reflect.get(...call);
      return value && typeof value === "object" && !Array.isArray(value) ? reactive(value) : value;
    },
  });

test("all classes work behind a Proxy", async () => {
  const [game, bot, engine] = [new Game(), new Bot({ level: 1 }), new Engine()].map(reactive);
  game.push(await bot.choose(game));
  game.comment = "Seen";
  assert.deepEqual(
    [game.turn, game.comment, game.equals(reactive(game.copy()))],
    ["road", "Seen", true],
  );
  assert.equal(await engine.send("score"), "= rail 84 road 84");
  for (const each of [game, bot, engine]) each.free();
  assert.throws(() => game.turn, /freed/);
});

test("ten seeded bots in turn each play as one does alone", async () => {
  const players = Array.from({ length: 10 }, () => [new Bot({ level: 1, seed: 3 }), new Game()]);
  for (let move = 0; move < 3; move++) {
    for (const [bot, game] of players) game.push(await bot.choose(game));
  }
  const [bot, game] = [new Bot({ level: 1, seed: 3 }), new Game()];
  for (let move = 0; move < 3; move++) game.push(await bot.choose(game));
  for (const [, each] of players) assert.deepEqual(each.history(), game.history());
});
