// The server's routes. Every rule of the game is behind them.

/** @typedef {"rail" | "road"} Side */
/** @typedef {{ start: string, moves: string[] }} Line A position string, and the moves from there. */
/** @typedef {{ tiles: string[], territory: string[], hand: string[], lost: string[], penalty: number }} Holdings */
/**
 * @typedef {object} View
 * @property {[number, number]} size
 * @property {Side} turn
 * @property {Side | "draw" | null} winner
 * @property {string[]} legal
 * @property {Holdings} rail
 * @property {Holdings} road
 */
/** @typedef {{ move: string, winRate: number, margin: number }} Evaluation For the side to move. */
/** @typedef {Line & { names: string[], comments: (string | null)[] }} GameRecord */

/** @type {Side[]} */
export const SIDES = ["rail", "road"];

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "rail" ? "road" : "rail");

/** The engine understood a request and said no. */
export class Refusal extends Error {}

/** @type {(error: unknown) => string} */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(route: string, body?: object) => Promise<any>} */
async function call(route, body) {
  const request = body && {
    method: "POST",
    headers: { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Start railroad gui again; your game is kept.");
  });
  if (response.ok) return response.json();
  throw new (response.status < 500 ? Refusal : Error)(await response.text());
}

/** @type {() => Promise<{ bot: boolean, guest: string | null }>} */
export const engines = () => call("engines");

/** @type {(options: string) => Promise<{ first: Side, start: string }>} */
export const newGame = (options) => call("new", { options });

/** @type {(line: Line) => Promise<View>} */
export const view = (line) => call("view", line);

/** @type {(line: Line, level: number | null) => Promise<string>} */
export const chooseMove = (line, level) => call("move", { ...line, level });

/** @type {(line: Line, playouts: number) => Promise<Evaluation>} */
export const evaluate = (line, playouts) => call("evaluate", { ...line, playouts });

/** @type {(record: GameRecord) => Promise<string>} */
export const save = (record) => call("save", record);

/** @type {(file: Blob) => Promise<GameRecord>} */
export const open = (file) =>
  file.size > 2 ** 20 ? Promise.reject(new Refusal("it is larger than 1 MiB")) : call("open", file);
