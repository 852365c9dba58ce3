// What the classes take.

import type { Analysis, Side } from "./results.js";

export type Player = Side;

/** The program's flags of the same names. */
export interface BotOptions {
  /** From 1 to 9. */
  level?: number;
  /** From 0 to that of level 9. */
  elo?: number;
  /** A fixed effort for each move. */
  playouts?: number;
  /** Milliseconds for each move. */
  movetime?: number;
  /** The search's limit in MiB. */
  memory?: number;
  /** A weights file. */
  weights?: Uint8Array | ArrayBuffer;
  seed?: number | bigint;
}

/** They replace the bot's own for one call. */
export interface Limits {
  playouts?: number;
  /** Milliseconds; `Infinity` lasts until `stop`, or until nothing is left to search. */
  movetime?: number;
}

export interface Progress {
  /** Called about ten times a second. */
  onProgress?: (analysis: Analysis) => void;
}
