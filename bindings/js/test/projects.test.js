// What the package meets inside other people's programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Bot, Engine, Game } from "railroad-engine";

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
