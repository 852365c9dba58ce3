// The proved tactics of tests/regression/tactics as puzzles: games from a position in which few
// moves win.

import * as api from "./api.js";
import { tacticsAddress } from "./host.js";
import { t } from "./language.js";
import { pathTo } from "./tree.js";

/** @import { Failures } from "./failures.js" */
/** @import { Games } from "./games.js" */
/** @import { Study } from "./study.js" */
/** @import { Table } from "./table.js" */
/** @import { Mistake, View } from "./types.js" */

/** @typedef {{ number: number, answers: string[] }} Puzzle */

const FILES = ["1-easy", "2-medium", "3-hard"];
export const PUZZLE_COUNT = 300;
/** Enough for the solver to be tried first. */
const REFUTING_PLAYOUTS = 200000;

/** @type {string | null} */
let tactics = null;

/** A page asks for them early, since a host may drop its files when it gets a new version. */
export async function loadTactics() {
  const fetchFile = async (/** @type {string} */ name) => {
    const reply = await fetch(tacticsAddress(name), { priority: "low" }).catch(() => null);
    if (!reply?.ok) throw new Error(t.noPuzzles);
    return reply.text();
  };
  return (tactics ??= (await Promise.all(FILES.map(fetchFile))).join(""));
}

/**
 * Each test is a `newgame`, its moves, and a list of the best.
 * @type {(number: number) => Promise<Puzzle & { view: View }>}
 */
async function fetchPuzzle(number) {
  const test = (await loadTactics()).split("\nnewgame ")[number];
  const moves = [...test.matchAll(/^play \w+ (\S+)/gm)].map(([, move]) => move);
  const answers = /best \[(.*)\]/.exec(test)?.[1].split(" ") ?? [];
  return { number, answers, view: await api.position({ rules: test.split("\n")[0], moves }) };
}

/** Sends "change". */
export class Puzzles extends EventTarget {
  /** @type {Mistake | null} What is wrong with the move on the board, once that is known. */
  mistake = null;
  /** @type {View | null} */
  #view = null;

  /**
   * @param {Study} study
   * @param {Table} table
   * @param {Games} games
   * @param {Failures} failures
   */
  constructor(study, table, games, failures) {
    super();
    this.study = study;
    this.table = table;
    this.games = games;
    this.failures = failures;
    study.addEventListener("change", () => this.#follow());
    this.#follow();
  }

  /** The puzzle on the board, and whether the line's first move solves it. */
  get present() {
    const { game, node } = this.study;
    if (!game.entry.puzzle) return null;
    const { number, answers } = game.entry.puzzle;
    const answer = pathTo(node)[1]?.move;
    return { number, isSolved: answer ? answers.includes(answer) : null };
  }

  /** @param {number} number From 1, the easiest. */
  open(number) {
    return this.study.open(async () => {
      const { view, ...puzzle } = await fetchPuzzle(number);
      return this.games.startPuzzle(view, puzzle);
    });
  }

  #follow() {
    const { study, present } = this;
    if (this.#view === study.view) return;
    this.#view = study.view;
    this.mistake = null;
    if (!present || study.node.number !== 1) return;
    if (present.isSolved) {
      const { preferences } = this.games;
      const next = Math.min(present.number + 1, PUZZLE_COUNT);
      preferences.update({ puzzle: Math.max(next, preferences.newest.puzzle) });
    } else {
      study.pause();
      this.failures.attempt("puzzle", () => this.#refute());
    }
  }

  async #refute() {
    const { view, spot, node } = this.study;
    const before = { ...spot.line, moves: [] };
    const mistake = await api.explain(before, node.move ?? "", REFUTING_PLAYOUTS);
    if (view !== this.#view) return;
    this.mistake = mistake;
    this.table.showLine(mistake?.line.length ? mistake.line : null);
    this.dispatchEvent(new Event("change"));
  }
}
