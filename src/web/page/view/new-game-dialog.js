// The form for a new game. It remembers what it was last given.

import { t } from "../model/language.js";
import { areSameTiles, readSize, typedClock } from "../model/rules.js";
import { SIDES, bySide } from "../model/seats.js";
import { BalanceFields } from "./balance-fields.js";
import { findDialog, finishDialog, openDialog } from "./dialog.js";
import { button, find, part, showIf } from "./dom.js";
import { PlayersFields } from "./player-fields.js";
import { TilePicker } from "./tile-picker.js";

/** @import { GameChoices } from "../model/memory.js" */
/** @import { Rules, Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

export class NewGameDialog {
  /** The language that the form was built in. That waits until it is needed, for its many pictures. */
  #language = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = findDialog("new-dialog");
  }

  open() {
    if (this.#language !== t.code) this.#build();
    showIf(button("own-rules"), this.app.preferences.values.ownRules !== null);
    openDialog(this.dialog);
  }

  #build() {
    const { study, games, preferences, setup } = this.app;
    const form = new NewGameForm(this.app, games.usualChoices);
    this.#noteOwnRules(games.usualChoices.rules);
    part("new-form").onsubmit = (event) => {
      event.preventDefault();
      finishDialog(this.dialog, async () => {
        const choices = await form.read();
        await study.open(() => games.start(choices));
        preferences.update({ newGame: { ...choices, launch: setup.launch } });
        this.#noteOwnRules(choices.rules);
      });
    };
    this.#language = t.code;
  }

  /**
   * Entering the tiles of a box takes long, so they outlast games with others.
   * @param {Rules} rules
   */
  #noteOwnRules(rules) {
    const { preferences, setup } = this.app;
    const isStandard = SIDES.every((side) =>
      areSameTiles(rules.tiles[side], setup.standard.tiles[side]),
    );
    if (!isStandard) preferences.update({ ownRules: rules });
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
    this.balance = new BalanceFields(this.players, balance?.levels);
    const showClock = () => showIf(part("clock-field"), this.players.arePeople);
    part("new-players").onchange = showClock;
    showClock();
    const changed = () => this.#describeTiles();
    /** @type {Record<Side, TilePicker>} */
    this.pickers = bySide((side) => new TilePicker(part(`${side}-tiles`), side, app, changed));
    this.sameTiles.onchange = () => this.pickers.road.write(this.pickers.rail.tiles);
    button("standard-rules").onclick = () => this.#writeRules(this.standard);
    button("own-rules").onclick = () => this.#writeRules(app.preferences.values.ownRules ?? rules);
    this.clock.value = clock ?? "";
    this.first.value = first;
    this.#writeRules(rules, balance?.kind);
  }

  /** @returns {Promise<GameChoices>} */
  async read() {
    const { balance, penalties } = this.balance.read();
    const rules = {
      size: await readSize(this.size.value),
      connect: this.connect.value,
      edges: this.edges.value,
      tiles: {
        rail: await this.#pickerOf("rail").read(),
        road: await this.#pickerOf("road").read(),
      },
      penalties,
    };
    const clock = this.players.arePeople ? typedClock(this.clock.value) : null;
    return { players: this.players.read(), rules, first: this.first.value, clock, balance };
  }

  /**
   * @param {Rules} rules
   * @param {string} [balanceKind]
   */
  #writeRules({ size: [width, height], connect, edges, tiles, penalties }, balanceKind) {
    this.balance.write(penalties, balanceKind);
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
