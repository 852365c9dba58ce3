// The lists of games: this browser's, the deleted ones, and a folder that the command line gave.

import * as api from "../model/api.js";
import { commentsIn } from "../model/comment-text.js";
import { t } from "../model/language.js";
import { listingOf, localDate, momentText } from "../model/listing.js";
import { indexOf, matcher } from "../model/search.js";
import { nameOf } from "../model/seats.js";
import { startsPaused } from "../model/tab.js";
import { failureText } from "../model/wording.js";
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
import { showOpened } from "./opening.js";
import { exportLibrary } from "./saving.js";

/** @import { Entry } from "../model/database.js" */
/** @import { Listing } from "../model/listing.js" */
/** @import { ListedFile } from "../model/types.js" */
/** @import { App } from "./app.js" */

/** @typedef {"folder" | "own" | "deleted"} Shelf */

/** @typedef {Listing & { key: string, draw: () => HTMLElement }} Row */

/** @type {Shelf[]} */
const SHELVES = ["folder", "own", "deleted"];
const ROWS_AT_A_TIME = 50;
const LONGEST_QUOTE = 40;

/** @type {(listing: Listing) => HTMLElement[]} */
const caption = ({ title, detail }) => [
  html("b", {}, title),
  html("span", { class: "small" }, detail),
];

/**
 * Older libraries did not store why a game was forfeited.
 * @type {(entry: Entry) => Promise<Entry>}
 */
async function withCause(entry) {
  const { result, forfeit } = entry.summary;
  if (result?.by !== "forfeit" || forfeit !== undefined) return entry;
  const { summary } = await api.read(entry.sgf).catch(() => entry);
  return { ...entry, summary };
}

/** @type {(title: string) => Promise<boolean>} */
function confirmErasing(title) {
  const dialog = findDialog("erase-dialog");
  part("erase-text").textContent = t.eraseWarning(title);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "erase")));
}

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
    button("export").onclick = () =>
      this.#attempt(() => exportLibrary(app).then(() => this.#warn()));
  }

  open() {
    this.#show(this.#shelf);
    this.#warn();
    openDialog(this.dialog);
  }

  /** Says so if the browser may erase the library. */
  async #warn() {
    // Every browser on an iPhone is Safari inside, and that makes no promise that counts.
    const isSafari = navigator.vendor?.startsWith("Apple");
    const isKept = isSafari
      ? matchMedia("(display-mode: standalone)").matches
      : await navigator.storage?.persisted?.().catch(() => false);
    const { exported } = this.app.preferences.newest;
    const last = exported ? t.lastExport(localDate(new Date(exported))) : t.neverExported;
    setText(part("erasable"), `${isSafari ? t.erasedInAWeek : t.mayBeErased} ${last}`);
    showIf(part("erasable"), !isKept);
  }

  /**
   * After an import.
   * @param {string} error
   */
  refresh(error) {
    if (!this.dialog.open) return;
    this.#show("own");
    showError(this.dialog, error);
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
    if (shelf === "deleted")
      entries.sort((one, other) => (other.deleted ?? 0) - (one.deleted ?? 0));
    return (await Promise.all(entries.map(withCause))).map((entry) => this.#rowOfEntry(entry));
  }

  #list() {
    const matches = matcher(this.search.value);
    this.#found = (this.#rows ?? []).filter(({ index }) => matches(index));
    this.#describe();
    this.#draw(ROWS_AT_A_TIME);
  }

  #describe() {
    const total = this.#rows?.length ?? 0;
    const note = t.shelfNotes[this.#shelf](total, this.app.setup.files?.name ?? "");
    const found = this.#found.length < total ? t.foundAmong(this.#found.length, note) : note;
    setText(part("library-note"), this.#rows ? found : t.reading);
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
  #rowOfFile({ name, summary, games, comments, failure }) {
    const detail = failure ? t.cannotOpen(name, failureText(failure)) : "";
    const listing = summary
      ? listingOf(summary, [summary.date, name, games > 1 && t.firstOf(games)], comments)
      : { title: name, detail, index: indexOf([detail]) };
    const open = () =>
      finishDialog(this.dialog, async () => {
        const refusal = await showOpened(this.app, () => this.app.games.openListed(name));
        if (refusal) throw new api.Refusal(refusal);
      });
    const draw = () => html("li", {}, makeButton({ class: "game" }, open, ...caption(listing)));
    return { ...listing, key: name, draw };
  }

  /**
   * @param {Entry} entry
   * @returns {Row}
   */
  #rowOfEntry(entry) {
    const { summary, origins, changed, side, sgf, isDeleted, deleted } = entry;
    const moment = momentText(changed);
    // A game from elsewhere was not played when it was opened.
    const isOlder = origins !== undefined && !moment.startsWith(summary.date ?? "");
    const comments = commentsIn(sgf);
    const isOpen = Boolean(side) && !summary.result;
    const isOwnTurn = isOpen && summary.turn === side;
    const more = [
      isOpen && (isOwnTurn ? t.yourTurn : t.turnOf(nameOf(summary, summary.turn))),
      isOlder && t.playedOn(summary.date ?? ""),
      moment,
      isDeleted && deleted !== undefined && t.deletedOn(momentText(deleted)),
      isDeleted &&
        comments.length > 0 &&
        t.quoted([...comments[0]].slice(0, LONGEST_QUOTE).join("")),
    ];
    const listing = listingOf(summary, more, comments);
    const draw = () => {
      const item = html("li", { "data-game": entry.id, class: isOwnTurn ? "own-turn" : "" });
      this.#fill(item, entry, caption(listing));
      return item;
    };
    return { ...listing, key: `${entry.id} ${entry.revision}`, draw };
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
        /** @type {HTMLElement | null} */ (
          item.querySelector(entry.isDeleted ? ".restore" : ".game")
        )?.focus();
      });
    const erase = () =>
      this.#attempt(async () => {
        if (!(await confirmErasing(label[0].textContent ?? ""))) return;
        await games.library.erase(entry.id);
        // The row stays, or a double click would erase the next game too.
        item.replaceChildren(html("div", { class: "game" }, ...label), t.erased);
        button("shelf-deleted").focus();
      });

    item.classList.toggle("deleted", entry.isDeleted);
    item.ariaCurrent = String(entry.id === study.game.entry.id);
    // A bot's move would restore a deleted game that is only looked at.
    const isPaused = entry.isDeleted ? () => true : startsPaused;
    const show = () =>
      finishDialog(this.dialog, () => study.open(() => games.load(entry), isPaused));
    item.replaceChildren(makeButton({ class: "game" }, show, ...label));
    if (!entry.isDeleted) {
      return item.append(makeButton({ class: "delete", "data-removes": "" }, toggle, t.delete));
    }
    if (this.#shelf === "deleted")
      item.append(makeButton({ class: "erase", "data-removes": "" }, erase, t.erase));
    item.append(makeButton({ class: "restore", "data-removes": "" }, toggle, t.restore));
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

  /** @param {() => Promise<void>} work */
  #attempt(work) {
    work().catch((error) => showError(this.dialog, api.reasonOf(error)));
  }
}
