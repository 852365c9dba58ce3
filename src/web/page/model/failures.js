// What has failed, and how to try it again.

import { Refusal, reasonOf } from "./api.js";

/** Sends "change". */
export class Failures extends EventTarget {
  /** @type {Map<string, { reason: string, retry: (() => unknown) | null }>} */
  #failed = new Map();

  /** Each only once, the newest first. */
  get reasons() {
    return [...new Set([...this.#failed.values()].map(({ reason }) => reason))].reverse();
  }

  get canRetry() {
    return [...this.#failed.values()].some(({ retry }) => retry);
  }

  /**
   * Does a task, and keeps it if it fails. A later task of the same name takes its place.
   * @param {string} name
   * @param {() => unknown} task
   */
  async attempt(name, task) {
    try {
      await task();
      this.resolve(name);
    } catch (error) {
      this.report(name, error, task);
    }
  }

  /**
   * @param {string} name
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  report(name, error, retry) {
    this.#failed.delete(name);
    this.#failed.set(name, {
      reason: reasonOf(error),
      retry: error instanceof Refusal ? null : retry,
    });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} name */
  resolve(name) {
    if (this.#failed.delete(name)) this.dispatchEvent(new Event("change"));
  }

  async retry() {
    const failed = [...this.#failed];
    this.dismiss();
    for (const [name, { retry }] of failed) {
      if (retry) await this.attempt(name, retry);
    }
  }

  dismiss() {
    this.#failed.clear();
    this.dispatchEvent(new Event("change"));
  }
}
