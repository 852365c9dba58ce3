// The page's messages: failures, a storage that fails, and what has been done and can be taken back.

import { t } from "../model/language.js";
import { button, part, setText, showIf } from "./dom.js";

/** @import { Failures } from "../model/failures.js" */
/** @import { Library } from "../model/library.js" */
/** @import { Study } from "../model/study.js" */

export class Notices {
  /** @type {{ text: () => string, takeBack?: () => Promise<void> }[]} Taken back from the last on. */
  #offers = [];
  /** @type {string | null} So that a problem that was dismissed does not return with each move. */
  #dismissed = null;

  /**
   * @param {Failures} failures
   * @param {Library} library
   */
  constructor(failures, library) {
    this.failures = failures;
    this.library = library;
    for (const source of [failures, library]) source.addEventListener("change", () => this.draw());
    button("retry").onclick = () => failures.retry();
    button("failure-dismiss").onclick = () => failures.dismiss();

    button("store-again").onclick = () => library.flush();
    button("storage-dismiss").onclick = () => {
      this.#dismissed = library.problem;
      this.draw();
    };
    addEventListener("beforeunload", (event) => {
      if (library.problem) event.preventDefault();
    });

    button("take-back").onclick = () => {
      const takeBack = this.#offers.pop()?.takeBack;
      this.draw();
      if (takeBack) failures.attempt("take back", takeBack);
    };
    button("done-dismiss").onclick = () => {
      this.#offers = [];
      this.draw();
    };
  }

  /**
   * Ends each notice about a game when another is shown.
   * @param {Study} study
   */
  follow(study) {
    let shown = study.game.entry.id;
    study.addEventListener("change", () => {
      if (shown === study.game.entry.id) return;
      shown = study.game.entry.id;
      this.#offers = [];
      this.failures.dismiss();
    });
  }

  /**
   * Says what has been done, until it is dismissed or taken back.
   * @param {() => string} text
   * @param {() => Promise<void>} [takeBack]
   */
  offer(text, takeBack) {
    this.#offers = [...this.#offers.filter((offer) => offer.takeBack), { text, takeBack }];
    this.draw();
  }

  draw() {
    const { reasons, canRetry } = this.failures;
    setText(part("failure-text"), reasons.join("\n"));
    showIf(part("failure"), reasons.length > 0);
    showIf(button("retry"), canRetry);

    const { problem } = this.library;
    if (!problem) this.#dismissed = null;
    setText(part("storage-text"), problem ? t.storageProblems[problem] : "");
    showIf(part("storage"), problem !== this.#dismissed);
    button("save").classList.toggle("urgent", Boolean(problem));

    const offer = this.#offers.at(-1);
    setText(part("done-text"), offer?.text() ?? "");
    showIf(part("done"), Boolean(offer));
    showIf(button("take-back"), Boolean(offer?.takeBack));
  }
}
