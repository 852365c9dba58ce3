// Choosing a player's tiles by their pictures, or as text.

import { t } from "../model/language.js";
import { LIMITS } from "../model/limits.js";
import { readTiles, tilesText } from "../model/rules.js";
import { html, makeButton } from "./dom.js";

/** @import { Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

export class TilePicker {
  /** @type {Map<string, { add: HTMLElement, count: HTMLElement, remove: HTMLElement }>} */
  #choices = new Map();
  /** @type {string[]} As last understood. */
  #tiles = [];

  /**
   * @param {HTMLElement} target
   * @param {Side} side
   * @param {App} app
   * @param {() => void} changed
   */
  constructor(target, side, { setup, artist }, changed) {
    this.standard = setup.standard;
    this.changed = changed;
    this.legend = html("legend");
    const attributes = { name: `${side}-tiles`, autocomplete: "off" };
    this.text = /** @type {HTMLInputElement} */ (html("input", attributes));
    this.text.oninput = () => this.#followText();

    const grid = html("div", { class: "picker" });
    for (const name of Object.keys(setup.art.shapes)) {
      const count = html("span", { class: "count" });
      const picture = artist.looseTile(side, name);
      const add = makeButton(
        { class: "add", "data-tile": name },
        () => this.#add(name),
        picture,
        count,
      );
      const label = t.oneFewer(name);
      const remove = makeButton(
        { class: "remove", "aria-label": label },
        () => this.#remove(name),
        "−",
      );
      this.#choices.set(name, { add, count, remove });
      grid.append(html("div", {}, add, remove));
    }
    const presets = html(
      "div",
      { class: "heading" },
      html("span", { class: "small" }, t.pressToAdd),
      makeButton({}, () => this.write(this.standard.tiles[side]), t.standard),
      makeButton({ class: "none" }, () => this.write([]), t.none),
    );
    target.replaceChildren(this.legend, presets, grid, html("label", {}, t.byNames, this.text));
  }

  get tiles() {
    return this.#tiles;
  }

  /** @param {string[]} tiles */
  write(tiles) {
    this.text.value = tilesText(tiles, this.standard);
    this.#show(tiles);
  }

  async read() {
    const tiles = await readTiles(this.text.value);
    if (tiles.length === 0 || tiles.length > LIMITS.tiles) {
      throw new Error(t.tileRange(LIMITS.tiles, tiles.length));
    }
    return tiles;
  }

  /** @param {string} name */
  #add(name) {
    if (this.#tiles.length < LIMITS.tiles) this.write([...this.#tiles, name]);
  }

  /** @param {string} name */
  #remove(name) {
    const index = this.#tiles.indexOf(name);
    if (index >= 0) this.write(this.#tiles.toSpliced(index, 1));
  }

  async #followText() {
    const typed = this.text.value;
    // It may be half typed; starting the game says what is wrong with it.
    const tiles = await readTiles(typed).catch(() => null);
    if (tiles && typed === this.text.value) this.#show(tiles);
  }

  /** @param {string[]} tiles */
  #show(tiles) {
    this.#tiles = tiles;
    for (const [name, { add, count, remove }] of this.#choices) {
      const copies = tiles.filter((tile) => tile === name).length;
      count.textContent = copies > 0 ? `${copies}` : "";
      add.ariaLabel = t.oneMore(name, copies);
      add.classList.toggle("absent", copies === 0);
      remove.ariaDisabled = String(copies === 0);
    }
    this.changed();
  }
}
