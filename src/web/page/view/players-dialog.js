// Changing the seats and the names of a game.

import { linkSide, named, playersOf } from "../model/seats.js";
import { findDialog, finishDialog, openDialog } from "./dialog.js";
import { part } from "./dom.js";
import { PlayersFields } from "./player-fields.js";

/** @import { Players, Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

export class PlayersDialog {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = findDialog("players-dialog");
  }

  /** @param {Side} side Whose seat gets the focus. */
  open(side) {
    const players = playersOf(this.app.study.game, this.app.setup);
    const fields = new PlayersFields(part("present-players"), this.app, players);
    part("players-form").onsubmit = (event) => {
      event.preventDefault();
      finishDialog(this.dialog, () => this.#seat(fields.read()));
    };
    openDialog(this.dialog);
    fields.sides[side].seat.focus();
  }

  /** @param {Players} chosen */
  async #seat(chosen) {
    const { study, setup } = this.app;
    const seatBefore = study.seats[study.turn];
    // A game that has been by link does not become so again unasked.
    const side = linkSide(chosen) ?? (study.game.entry.side === undefined ? undefined : null);
    await study.amend(study.spot, { kind: "seat", players: named(chosen, setup) }, { side });
    if (study.seats[study.turn] !== seatBefore) study.resume();
  }
}
