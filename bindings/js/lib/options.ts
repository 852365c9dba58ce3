// What the classes take.

import type { Analysis, Extra, Side } from "./results.js";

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

/** What an analysis searches and reports. */
export interface Focus {
  /** So many moves get a value, whatever the limits. */
  minMoves?: number | "all";
  /** At most so many are reported; 10 unless more are asked for. */
  maxMoves?: number | "all";
  /** Only these are searched, and each gets a value. */
  allowMoves?: string[];
  avoidMoves?: string[];
  include?: Extra[];
}

/** What a picture shows besides the position. */
export interface Marks {
  /** On each tile, the number of its move. */
  numbers?: boolean;
  /** Each side's largest threat. */
  threats?: boolean;
  /** As an analysis gives it. */
  ownership?: Record<string, number>;
  /** They are tinted. */
  cells?: string[];
  /** Moves of the side to move. With both, each gets a board of its own. */
  played?: string;
  better?: string;
}
