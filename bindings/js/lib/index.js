// What every entry point exports.

export { Bot } from "./bot.js";
export { Engine } from "./engine.js";
export { IllegalMove } from "./errors.js";
export { Game, tileShapes } from "./game.js";
