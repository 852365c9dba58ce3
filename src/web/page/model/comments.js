// The comments that are typed but not stored yet.

import { withComment } from "./comment-text.js";
import { reasonOf } from "./api.js";

/** @import { Entry } from "./database.js" */
/** @import { Failures } from "./failures.js" */
/** @import { Memory, TabState } from "./memory.js" */
/** @import { Study } from "./study.js" */

/**
 * `base` is the stored comment that the text was made from.
 * @typedef {{ id: string, key: string, base: string, text: string }} Draft
 */

/** @type {(id: string, key: string) => string} */
const nameOf = (id, key) => `${id} ${key}`;

/** Sends "change". */
export class Comments extends EventTarget {
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  /** @type {Map<string, Entry>} A new game is in no library before its first comment. */
  #games = new Map();
  #isStoring = false;
  /** The record may spell a text otherwise, which must not disturb the typing. */
  #last = { name: "", typed: "", stored: "" };

  /**
   * @param {Study} study
   * @param {Memory<TabState>} tab
   * @param {Failures} failures
   */
  constructor(study, tab, failures) {
    super();
    this.study = study;
    this.tab = tab;
    this.failures = failures;
    for (const draft of tab.values.comments) this.#drafts.set(nameOf(draft.id, draft.key), draft);
    let { view } = study;
    // A new position shows that the host answers again.
    study.addEventListener("change", () => {
      if (view !== study.view) this.#store();
      view = study.view;
    });
    this.#store();
  }

  get areStored() {
    return this.#drafts.size === 0;
  }

  /**
   * On a position of the game that is shown.
   * @param {string} key
   */
  textAt(key) {
    const { entry, tree } = this.study.game;
    const [name, stored] = [nameOf(entry.id, key), tree.nearest(key).comment];
    const isLast = this.#last.name === name && this.#last.stored === stored;
    return this.#drafts.get(name)?.text ?? (isLast ? this.#last.typed : stored);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  type(key, text) {
    const { entry, tree } = this.study.game;
    const name = nameOf(entry.id, key);
    const draft = this.#drafts.get(name) ?? { id: entry.id, key, base: tree.nearest(key).comment };
    this.#drafts.set(name, Object.assign(draft, { text }));
    this.#games.set(entry.id, entry);
    this.#remember();
    this.#store();
  }

  /**
   * A game's text with all that has been typed.
   * @param {Entry} entry
   */
  sgfOf({ id, sgf }) {
    return [...this.#drafts.values()].filter((draft) => draft.id === id).reduce(withComment, sgf);
  }

  /** One request at a time, however fast the typing. */
  async #store() {
    if (this.#isStoring || this.areStored) return;
    this.#isStoring = true;
    try {
      for (const [name, draft] of this.#drafts) {
        while (this.#drafts.has(name)) await this.#storeOnce(name, draft);
      }
      this.failures.resolve("comment");
    } catch (error) {
      this.failures.report("comment", new Error(reasonOf(error)), () => this.#store());
    } finally {
      this.#isStoring = false;
    }
  }

  /**
   * @param {string} name
   * @param {Draft} draft
   */
  async #storeOnce(name, draft) {
    const { study } = this;
    const shown = study.game.entry.id === draft.id ? study.game.entry : null;
    const entry = shown ?? this.#games.get(draft.id) ?? (await study.library.get(draft.id));
    const typed = draft.text;
    // Without an entry the game has been erased.
    const stored = entry ? await study.comment(entry, { ...draft }) : null;
    if (stored !== null) this.#last = { name, typed, stored };
    draft.base = stored ?? typed;
    if (draft.text === typed) this.#drafts.delete(name);
    this.#remember();
    this.dispatchEvent(new Event("change"));
  }

  #remember() {
    if (this.areStored) this.#games.clear();
    this.tab.update({ comments: [...this.#drafts.values()] });
  }
}
