// What all dialogs share.

import { reasonOf } from "../model/api.js";
import { find } from "./dom.js";

/** @type {(id: string) => HTMLDialogElement} */
export const findDialog = (id) => find(id, HTMLDialogElement);

/** Dialogs close by their buttons and by Escape, and then give the keys back to the board. */
export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    for (const closer of dialog.querySelectorAll("[data-closes]")) {
      closer.addEventListener("click", () => closeDialog(dialog));
    }
    // This one stands over another, and gives the keys back to that.
    if (dialog.querySelector("[method=dialog]")) continue;
    dialog.addEventListener("cancel", (event) => {
      if (event.target !== dialog) return;
      event.preventDefault();
      closeDialog(dialog);
    });
  }
}

/** @type {(dialog: HTMLDialogElement) => void} */
function closeDialog(dialog) {
  dialog.close();
  find("board", SVGSVGElement).focus({ preventScroll: true });
}

/**
 * Closes a dialog when its work is done, or shows in it why that failed.
 * @type {(dialog: HTMLDialogElement, work: () => Promise<unknown>) => Promise<void>}
 */
export async function finishDialog(dialog, work) {
  if (dialog.ariaBusy === "true") return;
  dialog.ariaBusy = "true";
  try {
    await work();
    closeDialog(dialog);
  } catch (error) {
    showError(dialog, reasonOf(error));
  } finally {
    dialog.ariaBusy = "false";
  }
}

/** @type {(dialog: HTMLDialogElement, text: string) => void} */
export function showError(dialog, text) {
  dialog.querySelector(".error")?.replaceChildren(text);
}

/** @type {(dialog: HTMLDialogElement) => void} */
export function openDialog(dialog) {
  showError(dialog, "");
  dialog.showModal();
  dialog.querySelector(".body")?.scrollTo(0, 0);
}
