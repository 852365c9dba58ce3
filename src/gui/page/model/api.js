// The server's routes. Every rule of the game, and all of SGF, is behind them.

/** @import { Assessment, Edit, GameRecord, GivenFile, Line, Players } from "./types.js" */
/** @import { Preview, Setup, View } from "./types.js" */

const MAX_FILE_BYTES = 2 ** 20;
const MOST_PREFETCHED = 12;
/** A longer record would keep the server from the requests that someone waits for. */
const LONGEST_PREFETCHED_RECORD = 2 ** 16;
const JSON_POST = { method: "POST", headers: { "Content-Type": "application/json" } };

/** The server understood a request and said no, so asking again is of no use. */
export class Refusal extends Error {}

/** @type {(error: unknown) => string} */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(route: string, request: RequestInit) => Promise<string>} */
async function answerTo(route, request) {
  let response;
  let text;
  try {
    response = await fetch(`/api/${route}`, request);
    text = await response.text();
  } catch (cause) {
    const message = "The server does not answer. Start railroad gui again; your games are kept.";
    throw new Error(message, { cause });
  }
  if (response.ok) return text;
  throw response.status < 500 ? new Refusal(text) : new Error(text);
}

/** @type {(route: string, request: RequestInit) => Promise<any>} */
const call = async (route, request) => JSON.parse(await answerTo(route, request));

/** @type {Map<string, Promise<string | null>>} By request, the oldest first; `null` if it failed. */
const prefetched = new Map();

/** @type {(route: string, fields: object, signal?: AbortSignal) => Promise<any>} */
async function post(route, fields, signal) {
  const body = JSON.stringify(fields);
  const known = await prefetched.get(`${route} ${body}`);
  return known ? JSON.parse(known) : call(route, { ...JSON_POST, body, signal });
}

/**
 * Only for a route whose answer depends on nothing but the request.
 * @type {(route: string, fields: object) => void}
 */
function prefetch(route, fields) {
  const body = JSON.stringify(fields);
  const key = `${route} ${body}`;
  const answer = prefetched.get(key) ?? answerTo(route, { ...JSON_POST, body }).catch(() => null);
  prefetched.delete(key);
  prefetched.set(key, answer);
  const [oldest] = prefetched.keys();
  if (prefetched.size > MOST_PREFETCHED) prefetched.delete(oldest);
}

/** @type {() => Promise<Setup>} */
export const setup = () => call("setup", {});

/** @type {(options: string) => Promise<{ start: string }>} */
export const newGame = (options) => post("new", { options });

/** @type {(line: Line) => Promise<View>} */
export const position = (line) => post("position", line);

/** @type {(line: Line) => void} */
export const prefetchPosition = (line) => prefetch("position", line);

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

/**
 * The record with this line in it, and the view at the line's end.
 * @type {(sgf: string, line: Line) => Promise<GameRecord & { view: View }>}
 */
export const play = (sgf, line) => post("play", { sgf, line });

/** @type {(sgf: string, line: Line) => void} */
export function prefetchPlay(sgf, line) {
  if (sgf.length <= LONGEST_PREFETCHED_RECORD) prefetch("play", { sgf, line });
}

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
