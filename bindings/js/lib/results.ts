// Made from the Rust source by scripts/generate/all.sh. Do not edit.

export type Side = "rail" | "road";
/** What a mistake did. */
export type Cause =
  | "allowed_capture"
  | "missed_capture"
  | "allowed_loop"
  | "lost_room"
  | "wasted_tile"
  | "bad_packing"
  | "positional";
/** What an `Analysis`(super::Analysis) has only on request, in the field of the same name. */
export type Extra = "ownership" | "policy" | "value";

/** What any search reports. As JSON it is the reply to `evaluate_position`. */
export interface Analysis {
  /** The expected final lead, in points. */
  margin: number;
  /** The moves that were searched, the chosen one first. */
  moves: MoveAnalysis[];
  /** On request: who will hold each cell at the end, from -1 to 1 for the side to move. */
  ownership?: { [k: string]: number };
  /** The side to move, from whose view all evaluations are. */
  player: Side;
  /** The playouts of this search. */
  playouts: number;
  /** On request: every legal move, with its probability before the search. */
  policy?: { [k: string]: number };
  /** Whether both are the exact result of perfect play. */
  proved: boolean;
  /** On request: the network's own value of the position, before the search. */
  value?: Evaluation;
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
/** How a game stands for one side. */
export interface Evaluation {
  /** The expected final lead, in points. */
  margin: number;
  /** Whether both are the exact result of perfect play. */
  proved: boolean;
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
/** A fact about a mistake, which shows when its line and the better line are played. */
export interface Explanation {
  /** What kind of mistake it was. */
  cause: Cause;
  /** Where it happens. */
  cells: string[];
  /** The move that punishes the mistake, or that its player has missed. */
  decisive: string | null;
  /** The best play after the mistake. */
  line: string[];
  /** The value of the tiles that are captured, or else the points of margin that are lost. */
  points: number;
  /** All this in English. */
  sentence: string;
}
/** How a game ended. */
export interface GameResult {
  /** For a win whose kind is known. */
  by?: "points" | "resignation" | "time" | "forfeit";
  points?: number;
  winner: "rail" | "road" | "draw";
}
export interface Holdings {
  board: string[];
  clock: TimeLeft | null;
  hand: string[];
  lost: string[];
  name: string | null;
  penalty: number;
  territory: string[];
}
export interface TimeLeft {
  moves: number;
  seconds: number;
}
/** A move that loses something, and why. */
export interface Mistake {
  /** What it leaves its player. */
  actual: Chances;
  /** What that would leave. */
  best: Chances;
  /** The better move. */
  better: string;
  /** The better move, and the best play after it. */
  better_line: string[];
  /** What kind of mistake it was. */
  cause: Cause;
  /** Where it happens. */
  cells: string[];
  /** The move that punishes the mistake, or that its player has missed. */
  decisive: string | null;
  /** The best play after the mistake. */
  line: string[];
  /** The share of the game that it gives away, with 0.004 for each point of margin. */
  loss: number;
  /** From 1. */
  move_number: number;
  /** The move that was played. */
  played: string;
  /** Who made it. */
  player: Side;
  /** The value of the tiles that are captured, or else the points of margin that are lost. */
  points: number;
  /** All this in English. */
  sentence: string;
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
/** A loop that lacks a few tiles. */
export interface Plan {
  captures: string[];
  encloses: string[];
  /** The empty cells that its line must run through. */
  needs: string[];
  /** The value of the tiles that it would capture. */
  points: number;
  /** The fewest that it takes. */
  tiles: number;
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
/** The network's own opinion of a position, for the side to move. */
export interface RawEvaluation {
  /** The expected final lead, in points. */
  margin: number;
  /** The side to move. */
  player: Side;
  /** Every legal move, with its probability. They sum to 1. */
  policy: { [k: string]: number };
  /** Whether both are the exact result of perfect play. */
  proved: boolean;
  /** The expected share of the game, from 0 to 1; a draw counts half. */
  winrate: number;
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
/** A session's position, and its place in the record: the reply to `state`. */
export interface State {
  comment: string | null;
  last: Preview | null;
  line: string[];
  move_number: number;
  must_pass: boolean;
  playable: string[];
  position: string;
  rail: Holdings;
  result: string;
  road: Holdings;
  rules: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  turn: Side | null;
  variations: string[];
}
/** A move that captures or encloses. */
export interface Threat {
  /** The opposing tiles that leave the board. */
  captures: string[];
  /** The cells that the territory gains. */
  encloses: string[];
  move: string;
  player: Side;
  /** The value of the tiles that it captures. */
  points: number;
  tile: string | null;
}
/** What a player could win if it were that player's turn: the reply to `threats`. */
export interface Threats {
  /** The best few loops that lack two or three tiles. The opponent may stop them. */
  plans: Plan[];
  player: Side;
  /** All that one tile can capture or enclose, the largest first. They are exact. */
  threats: Threat[];
}
/** The start of a game, or one of its moves. */
export interface TreeNode {
  /**
   * Rail's accuracy and road's, by a review of the line that ends here.
   * @minItems 2
   * @maxItems 2
   */
  accuracy: [number | null, number | null];
  /** The review's better move, and what follows it. */
  better_line: string[];
  /** What people wrote. */
  comment: string;
  /** Why the review calls it a mistake. */
  explanation: Explanation | null;
  /** Whether its line goes on with the first move after it. If not, all such moves are variations. */
  goes_on: boolean;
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
