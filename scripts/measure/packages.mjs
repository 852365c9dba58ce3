// The npm package's playouts a second in Node and in Chromium, in turn with the program's under AVX2,
// and its `push` and `pop` in turn with chess.js's.
// Usage: RAILROAD=target/release/railroad node scripts/measure/packages.mjs, after bindings/js/build.sh.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import * as inNode from "../../bindings/js/lib/node.js";
import { Chess } from "../../tests/node_modules/chess.js/dist/esm/chess.js";
import { launchChromium } from "../../tests/page/chromium.js";
import { serveFolder } from "../../tests/page/file-server.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const PLAYOUTS = 10_000;
const OPENING = ["a3w-b3e", "h8s-h9e", "c3w-d3n", "h6s-h7n"].map((move) => `play ${move}`);
const COMMANDS = ["newgame seed=1", ...OPENING, `evaluate_position ${PLAYOUTS}`];

const server = await serveFolder(fileURLToPath(new URL("../../bindings/js", import.meta.url)));
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${server.address}package.json`);
const inPage = await page.evaluateHandle(
  async () => new (await import("./lib/browser.js")).Engine(),
);
const engine = new inNode.Engine();
const program = spawn(process.env.RAILROAD, {
  env: { RAILROAD_NO_AVX512: "1", RAILROAD_NO_DOT_PRODUCTS: "1" },
});
const lines = createInterface(program.stdout)[Symbol.asyncIterator]();

const senders = {
  AVX2: (line) => (program.stdin.write(`${line}\n`), lines.next().then(() => lines.next())),
  Node: (line) => engine.send(line),
  Chromium: (line) => inPage.evaluate((engine, line) => engine.send(line), line),
};
const rates = { AVX2: [], Node: [], Chromium: [] };
for (let round = 0; round <= ROUNDS; round++) {
  for (const [name, send] of Object.entries(senders)) {
    const started = performance.now();
    for (const command of COMMANDS) await send(command);
    // The first round warms the compilers.
    if (round > 0) rates[name].push((1000 * PLAYOUTS) / (performance.now() - started));
  }
}
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
for (const [name, own] of Object.entries(rates)) {
  const share = median(own.map((rate, round) => rate / rates.AVX2[round]));
  console.log(`${name}: ${median(own).toFixed(0)} playouts a second, ${(100 * share).toFixed(0)}%`);
}

/** @type {<T>(moves: T[], tryOne: (move: T) => unknown) => number} */
function pairsASecond(moves, tryOne) {
  const started = performance.now();
  let count = 0;
  for (; performance.now() - started < 500; count += moves.length) moves.forEach(tryOne);
  return (1000 * count) / (performance.now() - started);
}
const [game, chess] = [new inNode.Game(), new Chess()];
for (const command of OPENING) game.push(command.replace("play ", ""));
for (const move of ["e4", "e5", "Nf3", "Nc6"]) chess.move(move);
const chessMoves = chess.moves({ verbose: true }).map(({ from, to }) => ({ from, to }));
const pairs = Array.from({ length: ROUNDS }, () => [
  pairsASecond(game.legalMoves(), (move) => (game.push(move), game.pop())),
  pairsASecond(chessMoves, (move) => (chess.move(move), chess.undo())),
]);
const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(0));
console.log(`push and pop: ${ours} a second, and ${theirs} in chess.js`);

program.kill();
server.stop();
await browser.close();
