// The lists of games: this browser's, the deleted ones, and a folder that the command line gave.

import * as api from "../model/api.js";
import { hasNoPerson } from "../model/tab.js";
import { counted, resultText, titleOf } from "../model/wording.js";
import { findDialog, finishDialog, openDialog, showError } from "./dialog.js";
import {
  ElementCache,
  button,
  find,
  html,
  makeButton,
  part,
  setAttributes,
  setChildren,
  setText,
  showIf,
} from "./dom.js";

/** @import { Entry } from "../model/database.js" */
/** @import { Scene } from "../model/study.js" */
/** @import { ListedFile, Summary } from "../model/types.js" */
/** @import { App } from "./app.js" */

/** @typedef {"folder" | "own" | "deleted"} Shelf */

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string} title
 * @property {string} detail
 * @property {() => HTMLElement} draw
 */

/** @type {Shelf[]} */
const SHELVES = ["folder", "own", "deleted"];
const ROWS_AT_A_TIME = 50;

/** @type {(summary: Summary) => string} */
function detailOf({ result, moves, size, date, games = 1 }) {
  const state = result ? resultText(result) : "Unfinished";
  const place = games > 1 && `game 1 of ${games}`;
  return [state, counted(moves, "move"), size.join("×"), date, place].filter(Boolean).join(" · ");
}

/** @type {(title: string, detail: string) => HTMLElement[]} */
const caption = (title, detail) => [html("b", {}, title), html("span", { class: "small" }, detail)];

export class LibraryDialog {
  /** @type {Shelf} */
  #shelf;
  /** @type {Row[] | null} Those of the shelf, once it is read. */
  #rows = null;
  /** @type {Row[]} Those that the search finds. */
  #found = [];
  /** @type {Promise<Row[]> | null} */
  #reading = null;
  #elements = new ElementCache();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = findDialog("library-dialog");
    this.search = find("search", HTMLInputElement);
    this.#shelf = app.setup.files?.isFolder ? "folder" : "own";
    button("shelf-folder").hidden = !app.setup.files?.isFolder;
    for (const shelf of SHELVES) button(`shelf-${shelf}`).onclick = () => this.#show(shelf);
    this.search.oninput = () => this.#list();
    button("more").onclick = () => this.#draw(part("games").childElementCount + ROWS_AT_A_TIME);
  }

  open() {
    this.#show(this.#shelf);
    openDialog(this.dialog);
  }

  /** @param {Shelf} shelf */
  async #show(shelf) {
    const reading = this.#read(shelf);
    this.#reading = reading;
    this.#shelf = shelf;
    this.#elements = new ElementCache();
    for (const each of SHELVES) button(`shelf-${each}`).ariaPressed = String(each === shelf);
    showError(this.dialog, "");
    this.#rows = null;
    this.#list();
    const rows = await reading.catch((error) => {
      showError(this.dialog, api.reasonOf(error));
      return [];
    });
    if (reading !== this.#reading) return;
    this.#rows = rows;
    this.#list();
  }

  /** @param {Shelf} shelf */
  async #read(shelf) {
    if (shelf === "folder") return (await api.listFiles()).map((file) => this.#rowOfFile(file));
    await this.app.study.settled();
    const entries = await this.app.games.library.list(shelf === "deleted");
    return entries.map((entry) => this.#rowOfEntry(entry));
  }

  #list() {
    const words = this.search.value.toLowerCase().split(/\s+/);
    this.#found = (this.#rows ?? []).filter(({ title, detail }) => {
      const text = `${title} ${detail}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    this.#describe();
    this.#draw(ROWS_AT_A_TIME);
  }

  #describe() {
    const where = {
      folder: `in ${this.app.setup.files?.name}`,
      own: "in this browser",
      deleted: "deleted",
    };
    const total = this.#rows?.length ?? 0;
    const found = this.#found.length < total ? `${this.#found.length} of ` : "";
    const note = `${found}${counted(total, "game")} ${where[this.#shelf]}`;
    setText(part("library-note"), this.#rows ? note : "Reading…");
    setAttributes(part("games"), { "aria-busy": String(!this.#rows) });
  }

  /**
   * A row that is there already stays, and with it the focus and a click that has begun.
   * @param {number} count
   */
  #draw(count) {
    this.#elements.startDrawing();
    const items = this.#found.slice(0, count).map(({ key, draw }) => this.#elements.get(key, draw));
    setChildren(part("games"), items);
    showIf(button("more"), this.#found.length > count);
  }

  /**
   * @param {ListedFile} file
   * @returns {Row}
   */
  #rowOfFile({ name, summary, error }) {
    const title = summary ? titleOf(summary) : name;
    const detail = summary ? `${name} · ${detailOf(summary)}` : `Cannot be opened: ${error}`;
    const open = () => this.#open(() => this.app.games.openListed(name));
    const draw = () =>
      html("li", {}, makeButton({ class: "game" }, open, ...caption(title, detail)));
    return { key: name, title, detail, draw };
  }

  /**
   * @param {Entry} entry
   * @returns {Row}
   */
  #rowOfEntry(entry) {
    const title = titleOf(entry.summary);
    const detail = detailOf(entry.summary);
    const draw = () => {
      const item = html("li", { "data-game": entry.id });
      this.#fill(item, entry, caption(title, detail));
      return item;
    };
    return { key: `${entry.id} ${entry.revision}`, title, detail, draw };
  }

  /**
   * A row stays where it is when its game is deleted or restored, so that this can be undone.
   * @param {HTMLElement} item
   * @param {Entry} entry
   * @param {HTMLElement[]} label
   */
  #fill(item, entry, label) {
    const { games, study } = this.app;
    const toggle = () =>
      this.#attempt(async () => {
        await this.#setDeleted(entry, !entry.isDeleted);
        this.#fill(item, entry, label);
        item.querySelector("button")?.focus();
      });
    const erase = () =>
      this.#attempt(async () => {
        await games.library.erase(entry.id);
        // The row stays, or a double click would erase the next game too.
        item.replaceChildren(html("div", { class: "game" }, ...label), "Erased");
        button("shelf-deleted").focus();
      });

    item.classList.toggle("deleted", entry.isDeleted);
    item.ariaCurrent = String(entry.id === study.game.entry.id);
    if (!entry.isDeleted) {
      const open = makeButton(
        { class: "game" },
        () => this.#open(() => games.load(entry)),
        ...label,
      );
      item.replaceChildren(open, makeButton({ class: "delete" }, toggle, "Delete"));
      return;
    }
    item.replaceChildren(html("div", { class: "game" }, ...label));
    if (this.#shelf === "deleted")
      item.append(makeButton({ class: "erase" }, erase, "Erase for good"));
    item.append(makeButton({ class: "restore" }, toggle, "Restore"));
  }

  /**
   * A deleted game that is on the board stays there, and comes back if it is changed.
   * @param {Entry} entry
   * @param {boolean} isDeleted
   */
  async #setDeleted(entry, isDeleted) {
    const { games, study } = this.app;
    if (isDeleted && entry.id === study.game.entry.id) study.pause();
    await study.settled();
    await games.library.setDeleted(entry.id, isDeleted);
    entry.isDeleted = isDeleted;
  }

  /** @param {() => Promise<Scene>} load */
  #open(load) {
    finishDialog(this.dialog, () => this.app.study.open(load, hasNoPerson));
  }

  /** @param {() => Promise<void>} work */
  #attempt(work) {
    work().catch((error) => showError(this.dialog, api.reasonOf(error)));
  }
}
