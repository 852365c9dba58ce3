// The threats in the position shown. They need no search, so they do not wait for the analyst's.

import * as api from "./api.js";
import { lineTo } from "./tree.js";

/** @import { Failures } from "./failures.js" */
/** @import { Memory, Preferences } from "./memory.js" */
/** @import { Study } from "./study.js" */
/** @import { Threats, View } from "./types.js" */

/** Sends "change". */
export class Lookout extends EventTarget {
  /** @type {Threats[] | null} Rail's and road's, once they are known. */
  threats = null;
  /** @type {View | null} */
  #view = null;

  /**
   * @param {Study} study
   * @param {Memory<Preferences>} preferences
   * @param {Failures} failures
   */
  constructor(study, preferences, failures) {
    super();
    this.study = study;
    this.preferences = preferences;
    this.failures = failures;
    study.addEventListener("change", () => this.update());
    this.update();
  }

  update() {
    const view = this.preferences.values.showsThreats ? this.study.view : null;
    if (view === this.#view) return;
    [this.#view, this.threats] = [view, null];
    if (!view) return;
    const line = lineTo(this.study.node);
    this.failures.attempt("threats", async () => {
      const threats = await api.threats(line);
      if (view !== this.#view) return;
      this.threats = threats;
      this.dispatchEvent(new Event("change"));
    });
  }
}
