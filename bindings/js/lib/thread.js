// A worker, as its owner sees it.

import { errorOf } from "./errors.js";
import { newFlag, portsAmong } from "./flag.js";

/**
 * @typedef {import("./jobs.js").Job} Job
 * @typedef {import("./jobs.js").Message} Message
 *
 * @typedef {object} Port A worker of Node's or of a browser's.
 * @property {(job: Job, transfer: any[]) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref]
 * @property {() => void} [unref]
 *
 * @typedef {(receive: (message: Message) => void, fail: (error: Error) => void) => Port} Spawn
 *
 * @typedef {object} Pending
 * @property {import("./flag.js").Flag} stopped
 * @property {(text: string) => void} report
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** @type {{ module: WebAssembly.Module, spawn: Spawn }} */
let system;

/** @param {WebAssembly.Module} module @param {Spawn} spawn */
export function useWorkers(module, spawn) {
  system = { module, spawn };
}

export class Thread {
  #port = system.spawn(
    (message) => this.#receive(message),
    (error) => this.end(error),
  );
  /** @type {Pending[]} */
  #pending = [];
  /** @type {import("./flag.js").Flag | undefined} */
  #movedOn;
  /** What goes with the next job. @type {Partial<Job>} */
  #setUp = { module: system.module };
  /** Why it takes no more jobs. @type {Error | undefined} */
  ending;

  constructor() {
    // An idle worker must not keep Node from ending.
    this.#port.unref?.();
  }

  get isIdle() {
    return this.#pending.length === 0;
  }

  /** Has the next job done by a new bot. @param {import("./jobs.js").Settings} settings */
  renew(settings) {
    this.#setUp.settings = settings;
    return this;
  }

  /**
   * @param {Job["method"]} method
   * @param {unknown[]} values
   * @param {(text: string) => void} report
   * @param {AbortSignal} [signal] Ends this job's search.
   * @returns {Promise<any>}
   */
  run(method, values, report = () => {}, signal = undefined) {
    if (this.ending) return Promise.reject(this.ending);
    this.#movedOn?.raise();
    const stopped = newFlag();
    this.#movedOn = newFlag();
    const signs = { stopped: stopped.sign, movedOn: this.#movedOn.sign };
    this.#port.postMessage(
      { method, values, ...signs, ...this.#setUp },
      portsAmong(Object.values(signs)),
    );
    this.#setUp = {};
    signal?.addEventListener("abort", stopped.raise);
    this.#port.ref?.();
    return new Promise((resolve, reject) =>
      this.#pending.push({ stopped, report, resolve, reject }),
    );
  }

  /** Ends the searches of all jobs so far. */
  stop() {
    for (const { stopped } of this.#pending) stopped.raise();
  }

  /** Ends the worker, and fails all its jobs. @param {Error} why */
  end(why) {
    this.ending ??= why;
    this.stop();
    this.#movedOn?.raise();
    this.#port.terminate();
    for (const { reject } of this.#pending.splice(0)) reject(why);
  }

  /** @param {Message} message */
  #receive(message) {
    if ("report" in message) return this.#pending[0]?.report(message.report);
    if ("fatal" in message) return this.end(new Error(message.fatal));
    const job = this.#pending.shift();
    if (!job) return;
    job.stopped.raise();
    if (this.isIdle) this.#port.unref?.();
    if ("error" in message) job.reject(errorOf(...message.error));
    else job.resolve(message.value);
  }
}
