// The requests to the board's host. Every rule of the game is behind them.

import { send } from "./host.js";
import { failureText } from "./wording.js";

/** @import { Entry } from "./database.js" */
/** @import { Analysis, Edit, GameRecord, Imported, Line, ListedFile } from "./types.js" */
/** @import { Players, Preview, Setup, TimeControl, View } from "./types.js" */

export const MAX_FILE_BYTES = 2 ** 24;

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

/** @type {(kind: string, fields: object, signal?: AbortSignal) => Promise<any>} */
const ask = (kind, fields, signal) => call("board", { kind, ...fields }, signal);

/** @type {() => Promise<Setup>} */
export const setup = async () => ({
  effort: 1,
  ...(await call("launch")),
  ...(await ask("setup", {})),
});

/** @type {(line: Line | { rules: string, moves: string[] }) => Promise<View>} */
export const position = (line) => ask("position", { line });

/** @type {(line: Line, placement: string) => Promise<Preview>} */
export const preview = (line, placement) =>
  ask("preview", { line, placement }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { captures: [], encloses: [], refusal: error.message };
  });

/**
 * A move, or "resign".
 * @type {(line: Line, seat: string, signal?: AbortSignal) => Promise<string>}
 */
export const choose = (line, seat, signal) =>
  seat === "guest" ? call("guest", line, signal) : ask("choose", { line, seat }, signal);

/** @type {(line: Line, playouts: number, maxMoves: number, signal?: AbortSignal) => Promise<Analysis>} */
export const analyze = (line, playouts, maxMoves, signal) =>
  ask("analyze", { line, playouts, maxMoves }, signal);

/**
 * @param {Line | { rules: string }} line
 * @param {Players} players
 * @param {{ date?: string, clock?: TimeControl | null, comments?: (string | null)[], fairStart?: boolean }} more
 * @returns {Promise<GameRecord>}
 */
export const create = (line, players, more) => ask("create", { line, players, ...more });

/** @type {(sgf: string) => Promise<GameRecord>} */
export const read = (sgf) => ask("read", { sgf });

/** @type {(sgf: string) => Promise<number[]>} */
export const facts = (sgf) => ask("facts", { sgf });

/** @type {(sgf: string, line: Partial<Line>, edit: Edit, takenBack?: Line | null) => Promise<GameRecord>} */
export const edit = (sgf, line, edit, takenBack) => ask("edit", { sgf, line, edit, takenBack });

/**
 * One byte past the limit is enough to be refused.
 * @type {(file: Blob) => Promise<Imported[]>}
 */
export async function importFile(file) {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return ask("import", { file: text });
}

/** @type {() => Promise<ListedFile[]>} */
export const listFiles = () => call("files");

/** @type {(name: string) => Promise<Imported[]>} */
export const importListed = async (name) => ask("import", { file: await call("file", name) });

/** @type {(entry: Entry) => Promise<void>} */
export const handOver = (entry) => call("hand-over", entry);

/** @type {() => Promise<Entry[]>} */
export const takeOver = () => call("take-over");
