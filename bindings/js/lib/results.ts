// Made from the Rust source by scripts/types/generate.sh. Do not edit.

export type Side = "rail" | "road";

/** What any search reports. As JSON it is the reply to `evaluate_position`. */
export interface Analysis {
  /** The expected final lead, in points. */
  margin: number;
  /** The moves that were searched, the chosen one first. */
  moves: MoveAnalysis[];
  /** The side to move, from whose view all evaluations are. */
  player: Side;
  /** The playouts of this search. */
  playouts: number;
  /** Whether both are the exact result of perfect play. */
  proved: boolean;
  /** The expected share of the game, from 0 to 1; a draw counts half. */
  winrate: number;
}
/** What the bot thinks of one move. */
export interface MoveAnalysis {
  /** The expected final lead, in points. */
  margin: number;
  /** The move. */
  move: string;
  /** How likely it looked before the search, from 0 to 1. */
  prior: number;
  /** Whether both are the exact result of perfect play. */
  proved: boolean;
  /** The move, and the best replies that follow it. */
  pv: string[];
  /** The playouts that it got. */
  visits: number;
  /** The expected share of the game, from 0 to 1; a draw counts half. */
  winrate: number;
}
/** How a game stands for a player, as a `Remark` has it. */
export interface Chances {
  /** The expected final lead, in points. */
  margin: number;
  /** The chance to win. */
  percent: number;
}
/** How a game stands for one side. */
export interface Evaluation {
  /** The expected final lead, in points. */
  margin: number;
  /** Whether both are the exact result of perfect play. */
  proved: boolean;
  /** The expected share of the game, from 0 to 1; a draw counts half. */
  winrate: number;
}
/** How a game ended. */
export interface GameResult {
  /** For a win whose kind is known. */
  by?: "points" | "resignation" | "time" | "forfeit";
  points?: number;
  winner: "rail" | "road" | "draw";
}
/** A move that a `Review` has marked. */
export interface Mistake {
  /** What it leaves its player. */
  actual: Chances;
  /** What that would leave. */
  best: Chances;
  /** The better move. */
  better: string;
  /** From 1. */
  move_number: number;
  /** The move that was played. */
  played: string;
  /** Who made it. */
  player: Side;
}
/** How well a player chose, by a `Review`. Passes and a match's opening were not chosen. */
export interface Performance {
  /** From 0 to 100: the mean over those moves, of which one that loses nothing gets 100. */
  accuracy: number;
  /** Moves that lost 25% or more. */
  blunders: number;
  /** Moves that lost from 1.5% of a game. */
  inaccuracies: number;
  /** Moves that lost from 10%. */
  mistakes: number;
  /** The moves that count. */
  moves: number;
  /** The points of margin that they gave away. */
  points_lost: number;
}
/** A move with what it wins: the reply to `preview`. */
export interface Preview {
  /** The opposing tiles that leave the board. */
  captures: string[];
  /** The cells that the territory gains. */
  encloses: string[];
  move: string;
  player: Side;
  tile: string | null;
}
/** A review's comparison of a move with a better one. As text it is a sentence. */
export interface Remark {
  /** What it leaves its player. */
  actual: Chances;
  /** What that would leave. */
  best: Chances;
  /** The better move. */
  better: string;
  /** The move that was played. */
  played: string;
}
/** Both players, their worst moves, and the record with those marked. */
export interface Review {
  /** The moves that were marked, in the order of the game. */
  marked: Mistake[];
  /** How rail played. */
  rail: Performance;
  /** How road played. */
  road: Performance;
  /** The record, with its marks. */
  sgf: string;
}
/** The start of a game, or one of its moves. */
export interface TreeNode {
  /** The review's better move, and what follows it. */
  better_line: string[];
  /** What people wrote. */
  comment: string;
  /** SGF's judgement of the move in the signs of chess, such as `?` or `!!`. */
  mark: string | null;
  /** The move. */
  move: string | null;
  /** An index into the tree. The start has none. */
  parent: number | null;
  /** What a review says of the move. */
  remark: Remark | null;
  /** That of a line which ends here. */
  result: GameResult | null;
  /** Who made the move. */
  side: Side | null;
  /** The game's start: given there and for first moves, which may differ in who opens. */
  start: string | null;
  /** Who moves next. */
  turn: Side;
}
