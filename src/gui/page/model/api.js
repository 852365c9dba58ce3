// The requests to the board's host. Every rule of the game, and all of SGF, is behind them.

/** @import { Analysis, Edit, Failure, GameRecord, Line, ListedFile } from "./types.js" */
/** @import { Players, Preview, Setup, View } from "./types.js" */

const MAX_FILE_BYTES = 2 ** 20;

/** The server understood a request and said no, so asking again is of no use. */
export class Refusal extends Error {}

/** @type {(error: unknown) => string} */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(route: string, request?: unknown, signal?: AbortSignal) => Promise<any>} */
async function call(route, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const post = { method: "POST", headers, body: JSON.stringify(request), signal };
  let response;
  let text;
  try {
    response = await fetch(`/api/${route}`, request === undefined ? {} : post);
    text = await response.text();
  } catch (cause) {
    const message = "The server does not answer. Start railroad gui again; your games are kept.";
    throw new Error(message, { cause });
  }
  if (response.ok) return JSON.parse(text);
  const isTyped = response.headers.get("Content-Type") === "application/json";
  const cause = isTyped ? causeOf(JSON.parse(text)) : text;
  throw response.status < 500 ? new Refusal(cause) : new Error(cause);
}

/** @type {(failure: Failure) => string} */
const causeOf = ({ error, kind }) => error.slice(`${kind}: `.length);

/** @type {(kind: string, fields: object, signal?: AbortSignal) => Promise<any>} */
const ask = (kind, fields, signal) => call("board", { kind, ...fields }, signal);

/** @type {() => Promise<Setup>} */
export const setup = async () => ({ ...(await ask("setup", {})), ...(await call("launch")) });

/** @type {(line: Line) => Promise<View>} */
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

/** @type {(line: Line, playouts: number, maxMoves: number, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (line, playouts, maxMoves, signal) =>
  ask("analyze", { line, playouts, maxMoves }, signal);

/** @type {(line: Line | { rules: string }, players: Players, comments?: (string | null)[]) => Promise<GameRecord>} */
export const create = (line, players, comments) => ask("create", { line, players, comments });

/** @type {(sgf: string) => Promise<GameRecord>} */
export const read = (sgf) => ask("read", { sgf });

/** @type {(sgf: string, line: Line, edit: Edit, takenBack?: Line | null) => Promise<GameRecord>} */
export const edit = (sgf, line, edit, takenBack) => ask("edit", { sgf, line, edit, takenBack });

/**
 * One byte past the limit is enough to be refused.
 * @type {(file: Blob) => Promise<GameRecord>}
 */
export async function importFile(file) {
  const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
  return ask("import", { file: [...new Uint8Array(bytes)] });
}

/** @type {() => Promise<ListedFile[]>} */
export const listFiles = () => call("files");

/** @type {(name: string) => Promise<GameRecord>} */
export const importListed = async (name) => ask("import", { file: await call("file", name) });
