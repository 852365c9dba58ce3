// A worker's side: it holds one bot or engine, and does its jobs in turn.

import * as native from "../dist/native.js";
import { IllegalMove } from "./errors.js";
import { requireReadableFlags, watch } from "./flag.js";

/**
 * @typedef {import("./flag.js").Flag} Flag
 * @typedef {ConstructorParameters<typeof native.Bot>} Settings
 *
 * @typedef {object} Job
 * @property {"choose" | "analyze" | "raw_evaluations" | "explain" | "review" | "new_game" | "ask" | "answer"} method
 * @property {any[]} values The method's arguments.
 * @property {Flag} stopped
 * @property {Flag} movedOn Raised when the next job is sent.
 * @property {Settings} [settings] For a new bot or engine.
 * @property {WebAssembly.Module} [module] With a worker's first job.
 *
 * @typedef {{ report: string } | { value: any } | { error: Parameters<typeof import("./errors.js").errorOf> }} Message
 *
 * @typedef {object} Caller
 * @property {(text: string) => void} report
 * @property {() => boolean} hasStopped
 * @property {() => boolean} hasMovedOn
 */

/** @param {(message: Message) => void} post @returns {(job: Job) => void} */
export function jobRunner(post) {
  /** @type {any} */
  let held;
  return ({ method, values, stopped, movedOn, settings, module }) => {
    if (module) {
      requireReadableFlags();
      native.initSync({ module });
    }
    if (settings) {
      held?.free();
      const bot = new native.Bot(...settings);
      held = method === "answer" ? new native.Engine(bot) : bot;
    }
    /** @type {Caller} */
    const caller = {
      report: (report) => post({ report }),
      hasStopped: watch(stopped),
      hasMovedOn: watch(movedOn),
    };
    try {
      post({ value: held[method](caller, ...values) });
    } catch (error) {
      if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
      const { rule, cells } = error instanceof IllegalMove ? error : { rule: "", cells: [] };
      post({ error: [error.message, rule, cells] });
    }
    if (held instanceof native.Engine) held.ponder();
  };
}
