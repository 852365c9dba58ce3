// A function as a GTP engine.

import { basename, extname } from "node:path";
import { createInterface } from "node:readline";
import * as native from "../dist/native.js";
import { known, text } from "./checks.js";
import { wrap } from "./game.js";
import { seedOf } from "./settings.js";

/**
 * @typedef {import("./options.js").Answer} Answer
 * @typedef {import("./options.js").Choice} Choice
 * @typedef {(game: import("./game.js").Game, turn: import("./options.js").Turn) => Answer} Choose
 */

// Shares of a move's time. The rest is for the answer's way.
const DEADLINE = 0.7;
const CUT_OFF = 0.9;
const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * Answers GTP on the standard streams until `quit`, with the moves of a function. That gets a copy of
 * the game, and is never asked for a forced pass. What `console.log` prints goes to standard error.
 * @param {Choose} choose
 * @param {import("./options.js").ServeOptions} settings
 * @returns {Promise<void>}
 */
export function serve(choose, settings = {}) {
  if (typeof choose !== "function") throw new TypeError("the first argument must be a function");
  const script = process.argv[1] ?? "bot";
  const { name = basename(script, extname(script)), options = {} } = known(settings, [
    "name",
    "options",
  ]);
  for (const [option, figures] of Object.entries(options)) {
    if (!Array.isArray(figures) || figures.length !== 3 || !figures.every(Number.isFinite)) {
      throw new TypeError(`the option ${option} must be three numbers: [start, least, most]`);
    }
  }
  const rows = JSON.stringify(Object.entries(options));
  const server = new native.Server(text(name, "the name"), rows, seedOf());
  return answerLines(server, (asked) => think(choose, Object.keys(options), asked));
}

/** @param {native.Server} server @param {(asked: native.Asked) => Promise<Choice>} ask */
async function answerLines(server, ask) {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  const lines = createInterface({ input: stdin, crlfDelay: Infinity });
  stdout.on("error", () => lines.close());
  for await (const line of lines) {
    let reply = server.reply(line);
    const asked = server.question();
    if (asked) {
      const started = performance.now();
      try {
        const { move, winrate, margin } = await ask(asked);
        server.answer(asked, move, winrate, margin, performance.now() - started);
      } catch (error) {
        console.error(error);
        server.fail(String(error));
      }
      asked.free();
      reply = server.reply(line);
    }
    write(reply);
    if (server.has_quit()) break;
  }
  stdin.destroy();
}

/** @param {Choose} choose @param {string[]} names @param {native.Asked} asked @returns {Promise<Choice>} */
async function think(choose, names, asked) {
  const [deadline, cutOff] = [DEADLINE, CUT_OFF].map(
    (share) => performance.now() + share * asked.milliseconds(),
  );
  const values = asked.values();
  const options = Object.fromEntries(names.map((name, index) => [name, values[index]]));
  const seed = Number(BigInt.asUintN(53, asked.seed()));
  const answer = await choose(wrap(asked.game()), { deadline, seed, options });
  const isIterator = typeof answer === "object" && answer !== null && "next" in answer;
  const best = isIterator ? await lastOf(answer, deadline, cutOff) : answer;
  if (typeof best === "string") return { move: best };
  if (typeof best?.move !== "string")
    throw new TypeError(`the function gave ${best}, and not a move`);
  return known(best, ["move", "winrate", "margin"]);
}

/**
 * Without a move of its own a function is late, which is the referee's to judge.
 * @template T
 * @param {Iterator<T> | AsyncIterator<T>} choices
 * @param {number} deadline After it, no further choice is asked for.
 * @param {number} cutOff After it, none is waited for.
 */
async function lastOf(choices, deadline, cutOff) {
  let timer;
  /** @type {Promise<IteratorResult<T>>} */
  const timeIsUp = new Promise((resolve) => {
    const wait = Math.min(cutOff - performance.now(), LONGEST_TIMER);
    timer = setTimeout(resolve, wait, { done: true });
  });
  try {
    let step = await choices.next();
    let best = step.value;
    while (!step.done && performance.now() < deadline) {
      const next = choices.next();
      step = next instanceof Promise ? await Promise.race([next, timeIsUp]) : next;
      best = step.value ?? best;
    }
    return /** @type {T} */ (best);
  } finally {
    clearTimeout(timer);
    Promise.resolve(choices.return?.()).catch(console.error);
  }
}
