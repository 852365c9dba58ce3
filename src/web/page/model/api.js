// The requests to the board's host. Every rule of the game is behind them.

import { send } from "./host.js";
import { LIMITS } from "./limits.js";
import { failureText } from "./wording.js";

/** @import { Entry } from "./database.js" */
/** @import { Analysis, Basics, Edit, GameRecord, Imported, Launch, Line, ListedFile } from "./types.js" */
/** @import { Extra, MergedGame, Mistake, Players, Preview, Question, Start, Threats, View } from "./types.js" */

/** @typedef {Launch & Basics} Setup */
/** @typedef {Pick<Preview, "captures" | "encloses"> & { refusal?: string }} Trial */

/** The host understood a request and said no, so asking again is of no use. */
export class Refusal extends Error {}

/** @type {(error: unknown) => string} */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(route: string, request?: unknown, signal?: AbortSignal) => Promise<any>} */
async function call(route, request, signal) {
  const [answer, failure] = await send(route, request, signal);
  if (!failure) return answer;
  throw new (failure.kind === "engine failed" ? Error : Refusal)(failureText(failure));
}

/** @type {(question: Question, signal?: AbortSignal) => Promise<any>} */
const ask = (question, signal) => call("board", question, signal);

/** @type {() => Promise<Setup>} */
export const setup = async () => ({ ...(await call("launch")), ...(await ask({ kind: "setup" })) });

/** @type {(typed: string) => Promise<[number, number]>} */
export const size = (typed) => ask({ kind: "size", typed });

/** @type {(typed: string) => Promise<string[]>} */
export const tiles = (typed) => ask({ kind: "tiles", typed });

/** @type {(line: Line) => Promise<View>} */
export const position = (line) => ask({ kind: "position", line });

/** @type {(line: Line, placement: string) => Promise<Trial>} */
export const preview = (line, placement) =>
  ask({ kind: "preview", line, placement }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { captures: [], encloses: [], refusal: error.message };
  });

/**
 * A move, or "resign".
 * @type {(line: Line, seat: string, signal?: AbortSignal) => Promise<string>}
 */
export const choose = (line, seat, signal) =>
  seat === "guest" ? call("guest", line, signal) : ask({ kind: "choose", line, seat }, signal);

/**
 * @param {Line} line
 * @param {{ playouts: number, maxMoves: number, include?: Extra[] }} wishes
 * @param {AbortSignal} [signal]
 * @returns {Promise<Analysis>}
 */
export const analyze = (line, wishes, signal) => ask({ kind: "analyze", line, ...wishes }, signal);

/** @type {(line: Line) => Promise<Threats[]>} */
export const threats = (line) => ask({ kind: "threats", line });

/** @type {(line: Line, played: string, playouts: number) => Promise<Mistake | null>} */
export const explain = (line, played, playouts) => ask({ kind: "explain", line, played, playouts });

/**
 * @param {Start} start
 * @param {Players} players
 * @param {{ id?: string, date?: string, clock?: string | null, comments?: (string | null)[], fairStart?: boolean }} more
 * @returns {Promise<GameRecord>}
 */
export const create = (start, players, more) => ask({ kind: "create", start, players, ...more });

/** @type {(sgf: string) => Promise<GameRecord>} */
export const read = (sgf) => ask({ kind: "read", sgf });

/**
 * `null` if they cannot be merged.
 * @type {(sgf: string, other: string) => Promise<MergedGame | null>}
 */
export const merge = (sgf, other) =>
  ask({ kind: "merge", sgf, other }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return null;
  });

/** @type {(games: { sgf: string }[], held: Entry[]) => Promise<(number | null)[]>} */
export const relatives = (games, held) =>
  ask({ kind: "relatives", games: games.map(({ sgf }) => sgf), held: held.map(({ sgf }) => sgf) });

/** @type {(entry: Entry, line: Line, edit: Edit, takenBack?: Line | null) => Promise<GameRecord>} */
export const edit = ({ sgf, id, revision, copy = revision }, line, edit, takenBack) =>
  ask({ kind: "edit", sgf, line, edit, takenBack, author: { game: id, copy } });

/**
 * One byte past the limit is enough to be refused.
 * @type {(file: Blob) => Promise<Imported[]>}
 */
export async function importFile(file) {
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return ask({ kind: "import", file: text });
}

/** @type {() => Promise<ListedFile[]>} */
export const listFiles = () => call("files");

/** @type {(name: string) => Promise<Imported[]>} */
export const importListed = async (name) => ask({ kind: "import", file: await call("file", name) });

/** @type {(entry: Entry) => Promise<void>} */
export const handOver = (entry) => call("hand-over", entry);

/** @type {() => Promise<Entry[]>} */
export const takeOver = () => call("take-over");
