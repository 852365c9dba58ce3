// Made from the Rust source by scripts/generate/all.sh. Do not edit.

export type Side = "rail" | "road";
export type Answer = Reply;
export type Reply =
  | Basics
  | View
  | Preview
  | GameRecord
  | Imported[]
  | MergedGame
  | (number | null)[]
  | [number, number]
  | string[]
  | string
  | Analysis
  | [Threats, Threats]
  | (Mistake | null);
export type Cause =
  | "allowed_capture"
  | "missed_capture"
  | "allowed_loop"
  | "lost_room"
  | "wasted_tile"
  | "bad_packing"
  | "positional";
export type Imported = ImportedGame | { failure: Failure };
export type Edit =
  | { kind: "play"; left?: number | null }
  | { kind: "promote" }
  | { kind: "delete" }
  | { kind: "prune" }
  | { kind: "restore"; sgf: string }
  | { kind: "outOfTime"; side: Side }
  | { kind: "comment"; text: string }
  | { kind: "resign"; side: Side }
  | { kind: "reopen" }
  | { kind: "seat"; players: Players }
  | { analyses: Analysis[]; kind: "review"; side?: Side | null };
export type Extra = "ownership" | "policy" | "value";
export type Question =
  | { kind: "setup" }
  | { kind: "position"; line: Line }
  | { kind: "preview"; line: Line; placement: string }
  | { kind: "size"; typed: string }
  | { kind: "tiles"; typed: string }
  | {
      clock?: string | null;
      comments?: (string | null)[];
      date?: string | null;
      fairStart?: boolean;
      id?: string | null;
      kind: "create";
      players: Players;
      start: Start;
    }
  | { file: string; kind: "import" }
  | { kind: "merge"; other: string; sgf: string }
  | { games: string[]; held: string[]; kind: "relatives" }
  | { kind: "read"; sgf: string }
  | { author: Author; edit: Edit; kind: "edit"; line: Line; sgf: string; takenBack?: Line | null }
  | { kind: "choose"; line: Line; seat: string }
  | { include?: Extra[]; kind: "analyze"; line: Line; maxMoves: number; playouts: number }
  | { kind: "threats"; line: Line }
  | { kind: "explain"; line: Line; played: string; playouts: number };
export type Start = NewGame | Line;
export type Request = Question;

export interface Analysis {
  margin: number;
  moves: MoveAnalysis[];
  ownership?: { [k: string]: number };
  player: Side;
  playouts: number;
  policy?: { [k: string]: number };
  proved: boolean;
  value?: Evaluation;
  winrate: number;
}
export interface MoveAnalysis {
  margin: number;
  move: string;
  prior: number;
  proved: boolean;
  pv: string[];
  visits: number;
  winrate: number;
}
export interface Evaluation {
  margin: number;
  proved: boolean;
  winrate: number;
}
export interface Basics {
  art: Art;
  standard: Rules;
}
export interface Art {
  claims: { rail: string; road: string };
  pictures: { [k: string]: string };
  shapes: { [k: string]: string[] };
}
export interface Rules {
  connect: string;
  edges: string;
  penalties: { rail: number; road: number };
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  tiles: { rail: string[]; road: string[] };
}
export interface View {
  comment: string | null;
  last: Preview | null;
  legal: string[];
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
export interface Preview {
  captures: string[];
  encloses: string[];
  move: string;
  player: Side;
  tile: string | null;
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
export interface GameRecord {
  clocks: Clocks | null;
  isSetUp: boolean;
  nodes: TreeNode[];
  openingLength: number;
  rules: Rules;
  seats: { rail: string; road: string };
  sgf: string;
  summary: Summary;
  survey: Survey;
}
export interface Clocks {
  increment: number;
  left: (number | null)[];
  main: number;
}
export interface TreeNode {
  /**
   * @minItems 2
   * @maxItems 2
   */
  accuracy: [number | null, number | null];
  better_line: string[];
  comment: string;
  explanation: Explanation | null;
  goes_on: boolean;
  mark: string | null;
  move: string | null;
  parent: number | null;
  remark: Remark | null;
  result: GameResult | null;
  side: Side | null;
  start: string | null;
  turn: Side;
}
export interface Explanation {
  cause: Cause;
  cells: string[];
  decisive: string | null;
  line: string[];
  points: number;
  sentence: string;
}
export interface Remark {
  actual: Chances;
  best: Chances;
  better: string;
  played: string;
}
export interface Chances {
  margin: number;
  percent: number;
}
export interface GameResult {
  by?: "points" | "resignation" | "time" | "forfeit";
  points?: number;
  winner: "rail" | "road" | "draw";
}
export interface Summary {
  date: string | null;
  forfeit: string | null;
  games: number;
  moves: number;
  names: { rail: string; road: string };
  result: GameResult | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  turn: Side;
}
export interface Survey {
  illegal: number;
  properties: { [k: string]: string };
  repeated: number;
}
export interface ImportedGame {
  id: string | null;
  origin: string;
  sgf: string;
  summary: Summary;
}
export interface Failure {
  cells?: string[];
  error: string;
  fault?: string;
  kind: string;
  line?: number | null;
  player?: Side;
  rule?: string;
  typed?: string;
}
export interface MergedGame {
  isBehind: boolean;
  sgf: string;
  summary: Summary;
  taken: Merged;
}
export interface Merged {
  comments: number;
  details: number;
  marks: number;
  moves: number;
  replaces_main_line: boolean;
}
export interface Threats {
  plans: Plan[];
  player: Side;
  threats: Threat[];
}
export interface Plan {
  captures: string[];
  encloses: string[];
  needs: string[];
  points: number;
  tiles: number;
}
export interface Threat {
  captures: string[];
  encloses: string[];
  move: string;
  player: Side;
  points: number;
  tile: string | null;
}
export interface Mistake {
  actual: Chances;
  best: Chances;
  better: string;
  better_line: string[];
  cause: Cause;
  cells: string[];
  decisive: string | null;
  line: string[];
  loss: number;
  move_number: number;
  played: string;
  player: Side;
  points: number;
  sentence: string;
}
export interface Author {
  copy: string;
  game: string;
}
export interface Defaults {
  first: string;
  rules: Rules;
  seed: string | null;
}
export interface Players {
  rail: Player;
  road: Player;
}
export interface Player {
  name: string;
  seat: string;
}
export interface Files {
  isFolder: boolean;
  name: string;
}
export interface Launch {
  defaults: Defaults | null;
  effort: number;
  files: Files | null;
  guest: string | null;
  launch: string;
  ports: Ports | null;
}
export interface Ports {
  home: number;
  own: number;
  spare: number | null;
}
export interface Line {
  moves: string[];
  position?: string | null;
  rules?: string | null;
}
export interface ListedFile {
  comments: string[];
  failure: Failure | null;
  games: number;
  name: string;
  summary: Summary | null;
}
export interface NewGame {
  first: string;
  rules: Rules;
  seed?: string | null;
}
