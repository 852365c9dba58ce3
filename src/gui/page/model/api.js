// The server's routes. Every rule of the game, and all of SGF, is behind them.

/** @import { Assessment, Edit, GameRecord, GivenFile, Line, Players } from "./types.js" */
/** @import { Preview, Setup, View } from "./types.js" */

const MAX_FILE_BYTES = 2 ** 20;

/** The server understood a request and said no, so asking again is of no use. */
export class Refusal extends Error {}

/** @type {(error: unknown) => string} */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(route: string, request: RequestInit) => Promise<any>} */
async function call(route, request) {
  let response;
  let text;
  try {
    response = await fetch(`/api/${route}`, request);
    text = await response.text();
  } catch (cause) {
    const message = "The server does not answer. Start railroad gui again; your games are kept.";
    throw new Error(message, { cause });
  }
  if (response.ok) return JSON.parse(text);
  throw response.status < 500 ? new Refusal(text) : new Error(text);
}

/** @type {(route: string, body: object, signal?: AbortSignal) => Promise<any>} */
function post(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return call(route, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** @type {() => Promise<Setup>} */
export const setup = () => call("setup", {});

/** @type {(options: string) => Promise<{ start: string }>} */
export const newGame = (options) => post("new", { options });

/** @type {(line: Line) => Promise<View>} */
export const position = (line) => post("position", line);

/** @type {(line: Line, placement: string) => Promise<Preview>} */
export const preview = (line, placement) => post("preview", { ...line, placement });

/**
 * A move, or "resign".
 * @type {(line: Line, seat: string, signal?: AbortSignal) => Promise<string>}
 */
export const choose = (line, seat, signal) => post("choose", { ...line, seat }, signal);

/** @type {(line: Line, playouts: number, signal: AbortSignal) => Promise<Assessment[]>} */
export const analyze = (line, playouts, signal) => post("analyze", { ...line, playouts }, signal);

/** @type {(line: Line, playouts: number, signal: AbortSignal) => Promise<Assessment>} */
export const assess = (line, playouts, signal) => post("assess", { ...line, playouts }, signal);

/** @type {(start: string, players: Players) => Promise<GameRecord>} */
export const create = (start, players) => post("create", { start, moves: [], players });

/** @type {(sgf: string) => Promise<GameRecord>} */
export const read = (sgf) => post("record", { sgf });

/** @type {(sgf: string, line: Line, edit: Edit) => Promise<GameRecord>} */
export const edit = (sgf, line, edit) => post("edit", { sgf, line, edit });

/** @type {(game: Line & { names: string[], comments: (string | null)[] }) => Promise<string>} */
export const recordOfLine = (game) => post("save", game);

/** @type {(file: Blob) => Promise<string>} */
export async function importFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new Refusal("it is larger than the board's limit of 1 MiB");
  return call("import", { method: "POST", body: await file.arrayBuffer() });
}

/** @type {() => Promise<GivenFile[]>} */
export const givenFiles = () => call("files", {});

/** @type {(name: string) => Promise<string>} */
export const givenFile = (name) => post("file", { name });
