import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Bot, Engine, Game, IllegalMove } from "railroad-engine";
import { inCheckout, program } from "./support.js";

for (const [name, value, rules] of [
  ["playouts", 200, "size=6 first=rail"],
  ["playouts", 100, "first=road"],
  ["level", 1, ""],
  ["level", 4, ""],
  ["level", 8, "edges=adjacent size=7"],
  ["elo", 1900, ""],
]) {
  test(`with ${name} ${value} it chooses the moves of the program`, async () => {
    const [bot, commands, moves] = [new Bot({ [name]: value, seed: 7 }), [], []];
    for (const game of [new Game(rules), new Game(rules)]) {
      moves.push(game.turn);
      await bot.newGame();
      while (!game.isOver()) game.push(await bot.choose(game));
      commands.push(`newgame ${rules}`, ...game.history().map(() => "genmove"));
      moves.push(...game.history());
      await assert.rejects(bot.choose(game), IllegalMove);
    }
    assert.deepEqual(program(`--seed 7 --${name} ${value}`, commands), moves);
  });
}

test("the engine evaluates to the same digits as the program", async () => {
  const engine = new Engine({ seed: 1 });
  const commands = ["play a3w-b3e", "play a1n-b1e", "evaluate_position 2000", "score"];
  const replies = await Promise.all(commands.map((command) => engine.send(command)));
  assert.deepEqual(
    replies.map((reply) => reply.slice(2)),
    program("--seed 1", commands),
  );
});

test("a search reports, and can be stopped", async () => {
  const [bot, game, seen] = [new Bot(), new Game(), []];
  const onProgress = ({ playouts }) => seen.push(playouts) === 2 && bot.stop();
  const analysis = await bot.analyze(game, { movetime: Infinity, maxMoves: 2, onProgress });
  assert(seen[0] < seen[1] && seen[1] <= analysis.playouts && analysis.moves.length === 2);
  const [move, review] = [bot.choose, bot.review].map((ask) =>
    ask.call(bot, game, { movetime: 1e9 }),
  );
  bot.stop();
  assert(game.isLegal(await move));
  await assert.rejects(review, /interrupted/);
  const freed = bot.analyze(game, { movetime: Infinity });
  bot.free();
  await assert.rejects(freed, /freed/);
});

test("a review marks a copy of the record", async () => {
  const game = Game.fromSgf("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e];B[c2s-c3w];W[a2s-b2n])");
  const review = await new Bot({ playouts: 100, seed: 1 }).review(game, { side: "road", worst: 1 });
  const [{ move_number: number, player }] = review.marked;
  assert(player === "road" && Game.fromSgf(review.sgf).tree()[number].remark);
  assert.equal(game.tree()[number].remark, null);
});

test("bots without a seed differ, and many share few workers", async () => {
  const [game, moves] = [new Game(), new Set()];
  const workers = () => process.report.getReport().workers.length;
  const before = workers();
  for (let count = 0; count < 100; count++) moves.add(await new Bot({ level: 1 }).choose(game));
  assert(moves.size > 50);
  assert(workers() - before <= 8);
});

test("a bad call names its cause, and leaves the bot usable", async () => {
  const [bot, game] = [new Bot({ level: 1 }), new Game()];
  for (const [options, cause] of [
    [{ level: 10 }, /level: '10' is not a whole number from 0 to 9/],
    [{ level: "3" }, /level must be a number/],
    [{ depth: 3 }, /'depth' is not an option/],
    [{ seed: -1n }, /seed/],
    [{ weights: new Uint8Array(9) }, /not a weights file/],
    [null, /options must be a plain object/],
  ]) {
    assert.throws(() => new Bot(options), cause);
    assert.throws(() => new Engine(options), cause);
  }
  await assert.rejects(bot.choose("a3w-b3e"), /must be a Game/);
  await assert.rejects(bot.analyze(game, { playouts: -1 }), /playouts must be a whole number/);
  await assert.rejects(bot.choose(game, { onProgress: 1 }), /must be a function/);
  await assert.rejects(bot.review(game, { side: "river" }), /'river' is not a player/);
  assert(game.isLegal(await bot.choose(game)));
});

test("the engine streams, is interrupted, refuses and quits", async () => {
  const engine = new Engine({ movetime: 1e7 });
  let next;
  const analysis = await engine.send("3 lz-analyze 5", (info) => {
    assert.match(info, /^info move /);
    next ??= engine.send("score");
  });
  assert.deepEqual([analysis, await next], ["=3", "= rail 84 road 84"]);
  const move = engine.send("genmove");
  assert.equal(await engine.send("# interrupt"), "");
  assert.match(await move, /^= \w+-\w+$/);
  assert.equal(await engine.send("loadsgf a.sgf"), "? unknown command: 'loadsgf'");
  await assert.rejects(engine.send(7), /must be a string/);
  await assert.rejects(engine.send("score\nscore"), /one line/);
  assert.equal(await engine.send("quit\r\n"), "=");
  await assert.rejects(engine.send("score"), /has quit/);
});

test("the readme's example plays a game", () => {
  const [, input] = readFileSync("node_modules/railroad-engine/README.md", "utf8").match(
    /```js\n(.*?)```/s,
  );
  const output = execFileSync(process.execPath, ["--input-type=module"], { input });
  assert.match(String(output), /\n([BW]\+\d+|0)\n$/);
});

test("the manual's example runs, and Node then ends", () => {
  const manual = readFileSync(inCheckout("docs/javascript.md"), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const input = examples.filter((code) => !code.includes("serve(")).join("");
  const output = execFileSync(process.execPath, ["--input-type=module"], {
    input,
    timeout: 120_000,
  });
  assert.match(String(output), /^= rail 84 road 84$/m);
});
