// What the buttons and the keys do, and when they can.

import { t } from "../model/language.js";
import { people } from "../model/seats.js";
import { actionOf } from "../model/shortcuts.js";
import { countFrom, isOnMainLine, sibling } from "../model/tree.js";
import { button, enable, find, part, showIf } from "./dom.js";
import { place } from "./pointer.js";
import { showRules } from "./rules-dialog.js";
import { saveGame, shareGame } from "./saving.js";

/** @import { Node } from "../model/tree.js" */
/** @import { App } from "./app.js" */

/**
 * A button with the action's name as its id does it too.
 * @typedef {Record<string, { run: () => unknown, isPossible?: () => boolean }>} Actions
 */

/** @typedef {Record<"newGame" | "library", { open: () => void }>} Dialogs */

/** @type {(app: App, dialogs: Dialogs) => () => void} */
export function setUpActions(app, dialogs) {
  const ofTile = tileActions(app);
  const actions = {
    ...ofTile,
    ...stepActions(app),
    ...editActions(app),
    ...gameActions(app, dialogs),
  };
  const buttons = Object.keys(actions).filter((name) => document.getElementById(name));
  /** @type {(name: string) => boolean} */
  const isPossible = (name) => actions[name].isPossible?.() ?? true;

  for (const name of buttons) {
    button(name).onclick = () => isPossible(name) && actions[name].run();
  }
  document.onkeydown = (event) => {
    const name = actionOf(event);
    if (!name || document.querySelector("dialog[open]")) return;
    if (event.target instanceof HTMLTextAreaElement && name !== "put-down") return;
    if (name === "place" && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (name in ofTile) find("board", SVGSVGElement).focus({ preventScroll: true });
    // A step may wait behind others, so it decides for itself when its turn comes.
    actions[name].run();
  };

  return () => {
    for (const name of buttons) enable(button(name), isPossible(name));
    showIf(part("reopen"), isPossible("reopen"));
    showIf(part("promote"), isPossible("promote") || !isPossible("reopen"));
  };
}

/** @type {(app: App) => Actions} */
function tileActions(app) {
  const { table, failures } = app;
  /** @type {(x: number, y: number) => Actions[string]} */
  const nudge = (x, y) => ({ run: () => table.handle((placing) => placing.nudge({ x, y })) });
  return {
    "previous-tile": { run: () => table.handle((placing) => placing.pickNext(-1)) },
    "next-tile": { run: () => table.handle((placing) => placing.pickNext(1)) },
    "put-down": { run: () => table.handle((placing) => placing.putDown()) },
    "nudge-left": nudge(-1, 0),
    "nudge-right": nudge(1, 0),
    "nudge-up": nudge(0, 1),
    "nudge-down": nudge(0, -1),
    turn: { run: () => table.turn(), isPossible: () => Boolean(table.placing?.name) },
    "next-fit": {
      run: () => table.handle((placing) => placing.nextFit()),
      isPossible: () => Boolean(table.placing),
    },
    place: { run: () => place(app), isPossible: () => Boolean(table.placing?.isLegal) },
    hint: {
      run: () => failures.attempt("hint", () => table.askForHint()),
      isPossible: () => Boolean(table.placing),
    },
  };
}

/** @type {(app: App) => Actions} */
function stepActions({ study, failures }) {
  /** @type {(choose: () => Node | null | undefined) => Actions[string]} */
  const step = (choose) => ({
    run: () => failures.attempt("step", () => study.goTo(choose)),
    isPossible: () => (choose() ?? study.node) !== study.node,
  });
  return {
    "to-start": step(() => study.game.tree.root),
    back: step(() => study.node.parent),
    forward: step(() => study.line[study.node.number + 1]),
    "to-end": step(() => study.line.at(-1)),
    "previous-variation": step(() => sibling(study.node, -1)),
    "next-variation": step(() => sibling(study.node, 1)),
    undo: {
      run: () => failures.attempt("step", () => study.undo()),
      isPossible: () => study.undoPoint !== null,
    },
  };
}

/** @type {(app: App) => Actions} */
function editActions({ study, games, failures, notices }) {
  /**
   * An edit of the position that was shown when its button was pressed.
   * @param {(spot: typeof study.spot, node: Node) => Promise<void>} edit
   */
  const onSpot = (edit) => () => {
    const { spot, node } = study;
    if (!study.isBusy) failures.attempt("edit", () => edit(spot, node));
  };
  /**
   * Each of these drops illegal moves that are in its way, which must not go unsaid.
   * @param {"promote" | "delete" | "prune"} kind
   * @param {(node: Node) => string} done
   */
  const tidying = (kind, done = () => "") =>
    onSpot(async (spot, node) => {
      const before = study.game.record.survey.illegal;
      const takeBack = await study.editWithUndo(spot, { kind });
      const dropped = before - study.game.record.survey.illegal;
      const text = () => `${done(node)} ${dropped > 0 ? t.illegalRemoved(dropped) : ""}`.trim();
      if (text()) notices.offer(text, takeBack);
    });
  const isAtOpenEnd = () => !study.node.result && (!study.node.goes_on || study.isAfterUndo);
  return {
    promote: {
      run: tidying("promote"),
      isPossible: () => !isOnMainLine(study.node),
    },
    prune: { run: tidying("prune") },
    delete: {
      run: tidying("delete", (node) => t.movesDeleted(countFrom(node))),
      isPossible: () => study.node.parent !== null,
    },
    resign: {
      run: onSpot(async (spot) => {
        const side = study.ownSide ?? spot.turn;
        const takeBack = await study.editWithUndo(spot, { kind: "resign", side });
        notices.offer(() => t.hasResigned(t[side]), takeBack);
      }),
      isPossible: () => isAtOpenEnd() && people(study.seats).length > 0,
    },
    reopen: {
      run: onSpot((spot) => study.open(() => games.reopen(spot))),
      isPossible: () => Boolean(study.node.result) && !study.isOver,
    },
  };
}

/** @type {(app: App, dialogs: Dialogs) => Actions} */
function gameActions(app, dialogs) {
  const { failures } = app;
  return {
    new: { run: () => dialogs.newGame.open() },
    library: { run: () => dialogs.library.open() },
    share: { run: () => failures.attempt("share", () => shareGame(app)) },
    "send-move": { run: () => failures.attempt("share", () => shareGame(app)) },
    save: { run: () => failures.attempt("save", () => saveGame(app)) },
    rules: { run: () => showRules(app) },
    "best-moves": { run: () => part("shows-best-moves").click() },
  };
}
