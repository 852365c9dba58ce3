// The form for a new game. It remembers what it was last given.

import { areSameTiles, parseSize } from "../model/rules.js";
import { SIDES, bySide } from "../model/seats.js";
import { findDialog, finishDialog, openDialog } from "./dialog.js";
import { button, find, part } from "./dom.js";
import { PlayerFields } from "./player-fields.js";
import { TilePicker } from "./tile-picker.js";

/** @import { GameChoices } from "../model/memory.js" */
/** @import { Rules, Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

export class NewGameDialog {
  /** The form is built when first needed, since it has many pictures. */
  #isBuilt = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = findDialog("new-dialog");
  }

  open() {
    if (!this.#isBuilt) this.#build();
    openDialog(this.dialog);
  }

  #build() {
    const { study, games, preferences, setup } = this.app;
    const form = new NewGameForm(this.app);
    form.write(games.usualChoices);
    part("new-form").onsubmit = (event) => {
      event.preventDefault();
      finishDialog(this.dialog, async () => {
        const choices = form.read();
        await study.open(() => games.start(choices));
        preferences.update({ newGame: { ...choices, launch: setup.launch } });
      });
    };
    this.#isBuilt = true;
  }
}

class NewGameForm {
  first = find("first", HTMLSelectElement);
  size = find("size", HTMLInputElement);
  connect = find("connect", HTMLSelectElement);
  edges = find("edges", HTMLSelectElement);
  sameTiles = find("same-tiles", HTMLInputElement);

  /** @param {App} app */
  constructor(app) {
    this.standard = app.setup.standard;
    this.players = bySide((side) => new PlayerFields(part("new-players"), side, app.setup));
    const changed = () => this.#describeTiles();
    /** @type {Record<Side, TilePicker>} */
    this.pickers = bySide((side) => new TilePicker(part(`${side}-tiles`), side, app, changed));
    this.sameTiles.onchange = () => this.pickers.road.write(this.pickers.rail.tiles);
    button("standard-rules").onclick = () => this.#writeRules(this.standard);
  }

  /** @param {GameChoices} choices */
  write({ players, rules, first }) {
    for (const side of SIDES) this.players[side].write(players[side]);
    this.first.value = first;
    this.#writeRules(rules);
  }

  /** @returns {GameChoices} */
  read() {
    const rules = {
      size: parseSize(this.size.value, this.standard),
      connect: this.connect.value,
      edges: this.edges.value,
      tiles: bySide((side) => this.#pickerOf(side).read()),
    };
    return { players: bySide((side) => this.players[side].read()), rules, first: this.first.value };
  }

  /** @param {Rules} rules */
  #writeRules({ size: [width, height], connect, edges, tiles }) {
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
    let text = `${rail.length} for Rail, ${road.length} for Road`;
    if (areShared) {
      const isStandard = areSameTiles(rail, this.standard.tiles.rail);
      text = `${isStandard ? "the standard " : ""}${rail.length} for each player`;
    }
    part("tiles-summary").textContent = `Tiles: ${text}`;
    part("road-tiles").hidden = areShared;
    this.pickers.rail.legend.textContent = areShared ? "Each player's tiles" : "Rail's tiles";
    this.pickers.road.legend.textContent = "Road's tiles";
  }
}
