// The messages that float over the page: failures, a storage that fails, and what can be taken back.

import { button, part, setText } from "./dom.js";

/** @import { Library } from "../model/library.js" */
/** @import { Failures } from "../model/failures.js" */

const STORAGE_PROBLEMS = {
  full:
    "The browser's storage is full, so your latest moves will be lost when this tab closes. " +
    "Save the game as a file, or erase deleted games under Games.",
  otherVersion:
    "Another version of this page holds the library, so games will be lost when this tab closes. " +
    "Close any older tab and try again, or save them as files and reload.",
  refused:
    "The browser refuses to store games, so they will be lost when this tab closes. " +
    "Save them as files, or allow this page to store data.",
};

export class Notices {
  /** @type {{ text: string, takeBack: () => Promise<void> }[]} Taken back from the last on. */
  #offers = [];

  /**
   * @param {Failures} failures
   * @param {Library} library
   */
  constructor(failures, library) {
    failures.addEventListener("change", () => {
      setText(part("failure-text"), failures.reasons.join(" "));
      part("failure").hidden = failures.reasons.length === 0;
      button("retry").hidden = !failures.canRetry;
    });
    button("retry").onclick = () => failures.retry();
    button("failure-dismiss").onclick = () => failures.dismiss();

    /** @type {string | null} So that a problem that was dismissed does not return with each move. */
    let told = null;
    library.addEventListener("change", () => {
      const { problem } = library;
      if (problem === told) return;
      told = problem;
      setText(part("storage-text"), problem ? STORAGE_PROBLEMS[problem] : "");
      part("storage").hidden = !problem;
      button("save").classList.toggle("urgent", Boolean(problem));
    });
    button("store-again").onclick = () => library.flush();
    button("storage-dismiss").onclick = () => (part("storage").hidden = true);
    addEventListener("beforeunload", (event) => {
      if (library.problem) event.preventDefault();
    });

    button("take-back").onclick = () => {
      const offer = this.#offers.pop();
      this.#drawOffer();
      if (offer) failures.attempt("take back", offer.takeBack);
    };
    button("done-dismiss").onclick = () => {
      this.#offers = [];
      this.#drawOffer();
    };
  }

  /**
   * Says what has been done, until it is dismissed or taken back.
   * @param {string} text
   * @param {() => Promise<void>} takeBack
   */
  offer(text, takeBack) {
    this.#offers.push({ text, takeBack });
    this.#drawOffer();
  }

  #drawOffer() {
    setText(part("done-text"), this.#offers.at(-1)?.text ?? "");
    part("done").hidden = this.#offers.length === 0;
  }
}
