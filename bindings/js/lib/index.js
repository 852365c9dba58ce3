// What both entry points export.

export { Bot } from "./bot.js";
export { Engine } from "./engine.js";
export { IllegalMove } from "./errors.js";
export { Game } from "./game.js";
