import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "railroad-engine";
import { inCheckout } from "./support.js";

function write(choose, settings = {}) {
  const call = `serve(${choose}, ${JSON.stringify(settings)});`;
  writeFileSync("mine.js", `import { serve } from "railroad-engine";\n${call}`);
}

function talk(choose, commands, settings) {
  write(choose, settings);
  const input = `\ufeff${commands.join("\r\n")}`;
  const done = spawnSync(process.execPath, ["mine.js"], {
    input,
    encoding: "utf8",
    timeout: 120e3,
  });
  assert.equal(done.status, 0, done.stderr);
  return [done.stdout.split("\n\n").slice(0, -1), done.stderr];
}

const railroad = (...words) => spawnSync(process.env.RAILROAD, words, { encoding: "utf8" });

test("the manual's bot passes the check and the vectors, and can be tuned", () => {
  const manual = readFileSync(inCheckout("docs/javascript.md"), "utf8");
  writeFileSync("mine.js", manual.match(/```js\n(import \{ serve \}.*?)```/s)[1]);
  for (const call of [
    ["check"],
    ["regress", "--strict", inCheckout("tests/regression/vectors")],
    ["tune", "--parameter", "capture=3.0,0,9", "--games", "4"],
  ]) {
    const { status, stdout, stderr } = railroad(...call, "-e", "node mine.js");
    assert.equal(status, 0, stdout + stderr);
  }
});

test("a function gets its options and the seed, and what it prints is no reply", () => {
  const choose = async (game, { options, seed, deadline }) => {
    console.log(options.risk, seed, deadline);
    game.push("e5w-f5e");
    return { move: "B3E-a3w", winrate: 0.625, margin: -3 };
  };
  const settings = ["name", "newgame seed=7", "set_option risk 0.25", "set_option risk 2"];
  const commands = [...settings, "7 genmove road", "last_evaluation", "history", "quit", "name"];
  const [replies, errors] = talk(choose, commands, { options: { risk: [0.5, 0, 1] } });
  assert.deepEqual(replies, [
    ...["= mine", "= rail", "= ", "? syntax error: risk: '2' is not a number from 0 to 1"],
    ...["=7 a3w-b3e", "= info move a3w-b3e winrate 6250 margin -3.0", "= road a3w-b3e", "= "],
  ]);
  assert.equal(errors, "0.25 7 Infinity\n");
});

test("a mistake fails one command", () => {
  for (const [body, reason] of [
    ["missing", "engine failed: ReferenceError"],
    ["undefined", "engine failed: TypeError: the function gave undefined"],
    ["'pass'", "illegal move: rail may not pass"],
    ["({ move: 'a3w-b3e', margin: NaN })", "engine failed: a margin must be finite"],
  ]) {
    const [replies] = talk(`() => ${body}`, ["genmove", "score"]);
    assert(replies[0].startsWith(`? ${reason}`), replies[0]);
    assert.equal(replies[1], "= rail 84 road 84");
  }
  assert.throws(() => serve(() => "", { options: { depth: 2 } }), /depth must be three numbers/);
  assert.throws(() => serve(() => "", { options: { depth: [9, 1, 6] } }), /from 1 to 6/);
});

test("a generator's last move is played when its time is up", () => {
  for (const choose of [
    "function* () { yield 'a1n-b1e'; for (;;) yield 'a3w-b3e'; }",
    "async function* () { yield 'a1n-b1e'; yield 'a3w-b3e'; await new Promise(() => {}); }",
  ]) {
    assert.equal(talk(choose, ["set_option movetime 1000", "genmove"])[0][1], "= a3w-b3e");
  }
});

test("a function without a move loses on time", () => {
  write("() => new Promise(() => {})");
  const engines = ["-e", "node mine.js", "-e", `${process.env.RAILROAD} --level 1`];
  const { stdout } = railroad("match", ...engines, "--games", "2", "--tc", "1+0.1", "--json");
  assert.deepEqual(JSON.parse(stdout).engines[0].forfeits_by_cause, { clock: 2 });
});
