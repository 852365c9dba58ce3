// The JavaScript package's part of interfaces.py. It reads a sample, and then does each task that is named.

import { createInterface } from "node:readline";
import { Bot, Game } from "../../bindings/js/lib/node.js";

const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
const { rules, moves, opening, sgf, playouts, reviewPlayouts } = JSON.parse(
  (await lines.next()).value,
);
const [bot, whole] = [new Bot({ seed: 1 }), Game.fromSgf(sgf)];

/** @type {(line: string[], look?: (game: Game) => unknown) => Game} */
function play(line, look = () => {}) {
  const game = new Game(rules);
  for (const move of line) {
    look(game);
    game.push(move);
  }
  return game;
}

/** @type {(playouts: number) => Promise<unknown>} */
const search = (playouts) => bot.newGame().then(() => bot.analyze(play(opening), { playouts }));

const tasks = {
  "play a game": () => play(moves),
  "and list its legal moves": () => play(moves, (game) => game.legalMoves()),
  "and draw it": () => play(moves, (game) => game.svg()),
  "load and save": () => Game.fromSgf(sgf).sgf(),
  "list the tree": () => whole.tree(),
  search: () => search(playouts),
  glance: () => search(1),
  review: () => bot.review(whole, { playouts: reviewPlayouts }),
};
console.log(JSON.stringify(Object.keys(tasks)));
for await (const name of lines) {
  await tasks[name]();
  console.log("done");
}
