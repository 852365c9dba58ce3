// A worker's side: it holds one bot or engine, and does its jobs in turn.

import * as native from "../dist/native.js";
import { IllegalMove } from "./errors.js";
import { pausable, requireReadableFlags, watch } from "./flag.js";

/**
 * @typedef {import("./flag.js").Sign} Sign
 * @typedef {ConstructorParameters<typeof native.Bot>} Settings
 *
 * @typedef {object} Job
 * @property {"choose" | "analyze" | "raw_evaluations" | "explain" | "review" | "new_game" | "ask" | "answer"} method
 * @property {any[]} values The method's arguments.
 * @property {Sign} stopped
 * @property {Sign} movedOn Raised when the next job is sent.
 * @property {Settings} [settings] For a new bot or engine.
 * @property {WebAssembly.Module} [module] With a worker's first job.
 *
 * @typedef {{ report: string } | { value: any } | { error: Parameters<typeof import("./errors.js").errorOf> } | { fatal: string }} Message
 *
 * @typedef {object} Caller
 * @property {(text: string) => void} report
 * @property {(value: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {() => boolean} hasStopped
 * @property {() => boolean} hasMovedOn
 */

/** @param {(message: Message) => void} post @returns {(job: Job) => void} */
export function jobRunner(post) {
  /** @type {any} */
  let held;
  /** @type {() => unknown} */
  let work;

  /** @param {Job} job */
  async function run({ method, values, stopped, movedOn, settings, module }) {
    if (module) {
      requireReadableFlags();
      work = pausable(native.initSync({ module }).work);
    }
    if (settings) {
      held?.free();
      const bot = new native.Bot(...settings);
      held = method === "answer" ? new native.Engine(bot) : bot;
    }
    /** @type {Caller} */
    const caller = {
      report: (report) => post({ report }),
      resolve: (value) => post({ value }),
      reject(error) {
        const { rule, cells } = error instanceof IllegalMove ? error : { rule: "", cells: [] };
        post({ error: [error.message, rule, cells] });
      },
      hasStopped: watch(stopped),
      hasMovedOn: watch(movedOn),
    };
    held[method](caller, ...values);
    await work();
  }

  let queue = Promise.resolve();
  return (job) => {
    queue = queue.then(() => run(job)).catch((error) => post({ fatal: error.message }));
  };
}
