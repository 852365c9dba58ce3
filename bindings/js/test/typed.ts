// What a TypeScript user writes. It is only type-checked.

import { Bot, Engine, Game, IllegalMove, serve, type Analysis, type Player } from "railroad-engine";
import { load } from "railroad-engine/manual";

const game = new Game("size=6");
const turn: Player = game.turn;
const analysis: Analysis = await new Bot({ level: 3 }).analyze(game, { maxMoves: 3 });
const reply: string = await new Engine().send("score");
export const used = [
  game.penalty(turn) + analysis.moves[0].visits,
  reply,
  IllegalMove.prototype.rule,
];

// @ts-expect-error A move is a string.
game.push(3);
// @ts-expect-error There is no such option.
new Bot({ depth: 3 });

export const drawn: string[] = Game.fromJSON(game.toJSON()).state().rail.board;
serve(async (own, { options }) => ({ move: own.legalMoves()[options.rank], margin: 1 }), {
  options: { rank: [0, 0, 3] },
});
export const loaded = new (await load({ wasm: "a", worker: "b" })).Game();
