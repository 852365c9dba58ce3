import { Bot, Game } from "railroad-engine";
import Player from "./player.jsx";

export default async function Page() {
  const game = new Game();
  game.push(await new Bot({ level: 5 }).choose(game));
  return game.turn === "road" && <Player />;
}
