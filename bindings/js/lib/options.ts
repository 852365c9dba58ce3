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

/** What `JSON.stringify` makes of a game. */
export interface GameJson {
  saved: { sgf: string; line: string[]; place: number; seed?: string };
}

export interface ServeOptions {
  /** The engine's name, in place of the script's. */
  name?: string;
  /** What `set_option` may set, and so a match and a tuning. */
  options?: Record<string, [start: number, least: number, most: number]>;
}

/** What a served function gets besides the game. */
export interface Turn {
  /** On `performance.now()`; `Infinity` if no time is set. */
  deadline: number;
  /** The same throughout a game: the low 53 bits of `newgame`'s, or else one that is drawn. */
  seed: number;
  options: Record<string, number>;
}

/** A move with what the bot thinks of it, which a match stores in its records. */
export interface Choice {
  move: string;
  /** The chance of the side that moves, from 0 to 1. */
  winrate?: number;
  /** The final lead that it expects. */
  margin?: number;
}

/** A generator yields better and better moves. */
export type Answer =
  | string
  | Choice
  | Promise<string | Choice>
  | Iterator<string | Choice>
  | AsyncIterator<string | Choice>;
