// What lies on the board besides the position: the tile in hand, its preview, a hint, and a line
// that is being shown. All of it ends with the position.

import * as api from "./api.js";
import { Placing } from "./placing.js";
import { STRONGEST } from "./seats.js";

/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */
/** @import { Trial } from "./api.js" */
/** @import { View } from "./types.js" */

/** Sends "change". */
export class Table extends EventTarget {
  /** @type {string | null} */
  hint = null;
  /** @type {string[] | null} The line of a best move that is pointed at. */
  shownLine = null;
  /** A finger cannot see which way fits by hovering, so turning looks for it. */
  isAimedByTouch = false;
  /** @type {AbortController | null} */
  #hinting = null;
  /** @type {Placing | null} */
  #placing = null;
  /** @type {{ move: string, answer: Trial | null } | null} */
  #preview = null;
  /** @type {{ key: string, isRevealed: boolean } | null} A mistake, seen from the move before. */
  #mistake = null;
  /** @type {View} */
  #view;

  /**
   * @param {Study} study
   * @param {Record<string, string[]>} shapes
   */
  constructor(study, shapes) {
    super();
    this.study = study;
    this.shapes = shapes;
    this.#view = study.view;
    study.addEventListener("change", () => {
      if (this.#view !== study.view) this.#clear();
    });
  }

  /** `null` unless a person may place a tile in this position. */
  get placing() {
    const { node, view, mustPass, awaitsAutomaticMove, awaitsLink } = this.study;
    if (node.result || mustPass || awaitsAutomaticMove || awaitsLink) return null;
    return (this.#placing ??= new Placing(view, node.turn, this.shapes));
  }

  get isHinting() {
    return this.#hinting !== null;
  }

  /** What the move in hand would do, once the server has said. */
  get preview() {
    return this.#preview?.move === this.placing?.move ? (this.#preview?.answer ?? null) : null;
  }

  get mistake() {
    const node = this.study.node.children.find(({ key }) => key === this.#mistake?.key);
    return node && this.#mistake ? { node, isRevealed: this.#mistake.isRevealed } : null;
  }

  /**
   * Does something with the tile in hand, unless another position is on its way.
   * @param {(placing: Placing) => void} action
   */
  handle(action) {
    const { placing } = this;
    if (!placing || this.study.isBusy) return;
    const state = () => [placing.picked, placing.turns, placing.move].join();
    const before = state();
    action(placing);
    if (state() === before) return;
    this.shownLine = null;
    this.#fetchPreview(placing.move);
    this.#notify();
  }

  turn() {
    this.handle((placing) => (this.isAimedByTouch ? placing.turnToFit() : placing.turn()));
  }

  /** The mouse has left the board: the tile goes back to the hint, or else to the hand. */
  withdraw() {
    this.handle((placing) => {
      if (!placing.isAimed) return;
      placing.lift();
      if (this.hint && placing.name && placing.fitsOf(placing.name).includes(this.hint)) {
        placing.hold(this.hint);
      }
    });
  }

  async askForHint() {
    if (!this.placing || this.study.isBusy || this.#hinting) return;
    const hinting = new AbortController();
    this.#hinting = hinting;
    this.#notify();
    try {
      const hint = this.hint ?? (await api.choose(this.study.spot.line, STRONGEST, hinting.signal));
      hinting.signal.throwIfAborted();
      this.hint = hint;
      this.handle((placing) => placing.holdAdvised(hint));
    } catch (error) {
      if (!hinting.signal.aborted) throw error;
    } finally {
      if (this.#hinting === hinting) this.#hinting = null;
      this.#notify();
    }
  }

  /** @param {string[] | null} line */
  showLine(line) {
    this.shownLine = line;
    this.#notify();
  }

  /**
   * Goes to the position before a mistake, to see the better line or to look for it.
   * @param {Node} mistake
   * @param {boolean} isRevealed
   */
  async studyMistake(mistake, isRevealed) {
    await this.study.goTo(() => mistake.parent);
    this.#mistake = { key: mistake.key, isRevealed };
    this.#placing?.putDown();
    this.#notify();
  }

  /** @param {string | null} move */
  async #fetchPreview(move) {
    if (!move || move === this.#preview?.move) return;
    /** @type {{ move: string, answer: Trial | null }} */
    const preview = { move, answer: null };
    this.#preview = preview;
    // Without a server there is no preview; placing the tile will say what is wrong.
    preview.answer = await api.preview(this.study.spot.line, move).catch(() => null);
    if (preview === this.#preview) this.#notify();
  }

  #clear() {
    this.#view = this.study.view;
    this.#hinting?.abort();
    this.#hinting = null;
    this.#placing = null;
    this.#preview = null;
    this.#mistake = null;
    this.hint = null;
    this.shownLine = null;
  }

  #notify() {
    this.dispatchEvent(new Event("change"));
  }
}
