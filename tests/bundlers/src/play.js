import { Bot, Game } from "railroad-engine";

/** Plays a move, stops an endless search, and says what came of both. */
export async function play() {
  const [game, bot] = [new Game("size=6 first=rail"), new Bot({ level: 5 })];
  game.push(await bot.choose(game));
  const onProgress = () => bot.stop();
  const { playouts } = await bot.analyze(game, { movetime: Infinity, onProgress });
  return `${game.turn} to move, ${playouts > 0 ? "searched" : "idle"}`;
}
