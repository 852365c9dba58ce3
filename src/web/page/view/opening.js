// The ways in for a game from elsewhere: files, pasted text and links.

import { Refusal } from "../model/api.js";
import { t } from "../model/language.js";
import { isLink } from "../model/link.js";
import { startsPaused } from "../model/tab.js";
import { mergeText } from "../model/wording.js";
import { findDialog, finishDialog, openDialog } from "./dialog.js";
import { button, find, part } from "./dom.js";

/** @import { Opened } from "../model/games.js" */
/** @import { App } from "./app.js" */

/** One task for all, so that the last refusal takes the place of the one before. */
const TASK = "open";

/**
 * Shows the first game, and says what became of the others.
 * @type {(app: App, load: () => Promise<Opened>) => Promise<string | null>}
 */
export async function showOpened({ study, notices }, load) {
  /** @type {Opened[]} */
  const opened = [];
  await study.open(async () => (opened[0] = await load()).scene, startsPaused);
  const [{ arrivals, refusal = null, isOldLink }] = opened;
  const added = arrivals.filter(({ isNew }) => isNew).length;
  const known = arrivals.length - added;
  const text = () => {
    const gains = mergeText(arrivals.flatMap(({ taken }) => taken ?? []));
    if (arrivals.length > 1) return `${t.gamesOpened(added, known)} ${gains}`.trim();
    return isOldLink ? `${t.oldLink} ${gains}`.trim() : gains || t.alreadyInLibrary;
  };
  if (arrivals.length > 1 || known > 0) notices.offer(text);
  return refusal;
}

/** @type {(app: App, library: { refresh: (error: string) => void }) => void} */
export function setUpOpening(app, library) {
  const { study, games, failures } = app;

  /** @param {File[]} files */
  async function openFiles(files) {
    const refusal = await showOpened(app, () => games.openFiles(files));
    if (refusal) throw new Refusal(refusal);
  }
  /** @param {string} text */
  const openText = (text) =>
    isLink(text)
      ? showOpened(app, () => games.openLink(text))
      : openFiles([new File([text], t.theText)]);

  const chooser = find("file", HTMLInputElement);
  for (const id of ["open", "import"]) button(id).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length === 0) return;
    await failures.attempt(TASK, () => openFiles(files));
    library.refresh(failures.reasons[0] ?? "");
  };
  button("open-all").onclick = () =>
    failures.attempt(TASK, () => openFiles([new File([study.game.entry.sgf], t.theText)]));

  const dialog = findDialog("paste-dialog");
  const pasted = find("pasted", HTMLTextAreaElement);
  button("paste").onclick = () => {
    pasted.value = "";
    openDialog(dialog);
  };
  part("paste-form").onsubmit = (event) => {
    event.preventDefault();
    finishDialog(dialog, () => openText(pasted.value));
  };
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (!text || target instanceof HTMLTextAreaElement || document.querySelector("dialog[open]"))
      return;
    failures.attempt(TASK, () => openText(text));
  });

  function followLink() {
    const { hash, pathname, search } = location;
    if (!isLink(hash)) return;
    // Else a reload would go back to the link's place.
    history.replaceState(null, "", pathname + search);
    failures.attempt(TASK, () => openText(hash));
  }
  addEventListener("hashchange", followLink);
  followLink();
}
