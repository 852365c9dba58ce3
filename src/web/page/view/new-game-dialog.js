// The form for a new game. It opens with the choices for the last one.

import { reasonOf } from "../model/api.js";
import { suggestedSeat } from "../model/ladder.js";
import { t } from "../model/language.js";
import { areSameTiles, readSize, typedClock } from "../model/rules.js";
import { SIDES, bySide, opponent, ownSide, seatTitle } from "../model/seats.js";
import { BalanceFields } from "./balance-fields.js";
import { findDialog, finishDialog, openDialog, showError } from "./dialog.js";
import { button, enable, find, part, setText, showIf } from "./dom.js";
import { PlayersFields } from "./player-fields.js";
import { TilePicker } from "./tile-picker.js";

/** @import { GameChoices } from "../model/memory.js" */
/** @import { Rules, Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

export class NewGameDialog {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = findDialog("new-dialog");
  }

  open() {
    const { study, games, preferences, setup } = this.app;
    const form = new NewGameForm(this.app, games.usualChoices);
    this.#offerOwnRules(form, games.usualChoices.rules);
    this.#suggest(form).catch(() => {});
    part("new-form").onsubmit = (event) => {
      event.preventDefault();
      finishDialog(this.dialog, async () => {
        const choices = await form.read();
        await study.open(() => games.start(choices));
        preferences.update({ newGame: { ...choices, launch: setup.launch } });
        this.#offerOwnRules(form, choices.rules);
      });
    };
    openDialog(this.dialog);
  }

  /**
   * Entering the tiles of a box takes long, so the first are kept unasked. Only a button replaces them.
   * @param {NewGameForm} form
   * @param {Rules} rules
   */
  #offerOwnRules(form, rules) {
    const { preferences, setup } = this.app;
    const isStandard = SIDES.every((side) =>
      areSameTiles(rules.tiles[side], setup.standard.tiles[side]),
    );
    if (!isStandard && !preferences.newest.ownRules) preferences.update({ ownRules: rules });
    showIf(button("own-rules"), preferences.newest.ownRules !== null);
    button("own-rules").onclick = () => form.writeRules(preferences.newest.ownRules ?? rules);
    setText(button("keep-rules"), t.keepAsOwnRules);
    button("keep-rules").onclick = async () => {
      try {
        preferences.update({ ownRules: await form.readRules() });
        showIf(button("own-rules"), true);
        setText(button("keep-rules"), t.keptAsOwnRules);
      } catch (error) {
        showError(this.dialog, reasonOf(error));
      }
    };
  }

  /** @param {NewGameForm} form */
  async #suggest({ players }) {
    // It has its room from the start, so that no field moves under a finger.
    const suggestion = button("suggestion");
    setText(suggestion, t.noSuggestion);
    enable(suggestion, false);
    suggestion.onclick = null;
    const seat = await suggestedSeat(this.app.games.library);
    if (!seat) return;
    setText(suggestion, t.suggestion(seatTitle(seat)));
    enable(suggestion, true);
    suggestion.onclick = () => {
      const field = players.sides[opponent(ownSide(players.seats) ?? "rail")].seat;
      field.value = seat;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
  }
}

class NewGameForm {
  first = find("first", HTMLSelectElement);
  size = find("size", HTMLInputElement);
  connect = find("connect", HTMLSelectElement);
  edges = find("edges", HTMLSelectElement);
  sameTiles = find("same-tiles", HTMLInputElement);

  clock = find("clock", HTMLInputElement);

  /**
   * @param {App} app
   * @param {GameChoices} choices
   */
  constructor(app, { players, rules, first, clock, balance }) {
    this.standard = app.setup.standard;
    this.players = new PlayersFields(part("new-players"), app, players);
    this.balance = new BalanceFields(this.players, balance);
    const showClock = () => showIf(part("clock-field"), this.players.arePeople);
    part("new-players").onchange = showClock;
    showClock();
    const changed = () => this.#describeTiles();
    /** @type {Record<Side, TilePicker>} */
    this.pickers = bySide((side) => new TilePicker(part(`${side}-tiles`), side, app, changed));
    this.sameTiles.onchange = () => this.pickers.road.write(this.pickers.rail.tiles);
    button("standard-rules").onclick = () => this.writeRules(this.standard);
    this.clock.value = clock ?? "";
    this.first.value = first;
    this.balance.write(rules.penalties, balance?.kind);
    this.writeRules(rules);
  }

  /** @returns {Promise<GameChoices>} */
  async read() {
    const { balance, penalties } = this.balance.read();
    const rules = { ...(await this.readRules()), penalties };
    const clock = this.players.arePeople ? typedClock(this.clock.value) : null;
    return { players: this.players.read(), rules, first: this.first.value, clock, balance };
  }

  /**
   * Without the penalties, which are the players' and not a box's.
   * @returns {Promise<Rules>}
   */
  async readRules() {
    return {
      size: await readSize(this.size.value),
      connect: this.connect.value,
      edges: this.edges.value,
      tiles: {
        rail: await this.#pickerOf("rail").read(),
        road: await this.#pickerOf("road").read(),
      },
      penalties: bySide(() => 0),
    };
  }

  /** @param {Rules} rules */
  writeRules({ size: [width, height], connect, edges, tiles }) {
    this.size.value = width === height ? `${width}` : `${width} x ${height}`;
    this.connect.value = connect;
    this.edges.value = edges;
    this.sameTiles.checked = areSameTiles(tiles.rail, tiles.road);
    for (const side of SIDES) this.pickers[side].write(tiles[side]);
  }

  /** @param {Side} side */
  #pickerOf(side) {
    return this.pickers[this.sameTiles.checked ? "rail" : side];
  }

  #describeTiles() {
    const areShared = this.sameTiles.checked;
    const { rail, road } = bySide((side) => this.#pickerOf(side).tiles);
    const isStandard = areSameTiles(rail, this.standard.tiles.rail);
    const text = areShared
      ? t.tilesEach(rail.length, isStandard)
      : t.tilesApart(rail.length, road.length);
    part("tiles-summary").textContent = text;
    part("road-tiles").hidden = areShared;
    this.pickers.rail.legend.textContent = areShared ? t.tilesOfBoth : t.tilesOf(t.rail);
    this.pickers.road.legend.textContent = t.tilesOf(t.road);
  }
}
