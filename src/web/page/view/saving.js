// The ways out for games: files and links. Files need neither the host nor the storage.

import { reasonOf } from "../model/api.js";
import { t } from "../model/language.js";
import { LIMITS } from "../model/limits.js";
import { fragmentOf } from "../model/link.js";
import { localDate } from "../model/listing.js";
import { farSide, nameOf, people } from "../model/seats.js";
import { fileNameOf } from "../model/wording.js";
import { findDialog, finishDialog, openDialog, showError } from "./dialog.js";
import { button, find, html, part, showIf } from "./dom.js";

/** @import { Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_LIFE_MS = 60000;
/** For changes that are on their way, to a host that may never answer. */
const PATIENCE_MS = 2000;

/** @type {(app: App) => Promise<unknown>} */
const settled = ({ study }) =>
  Promise.race([study.settled(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** @type {(name: string, parts: BlobPart[]) => void} */
function download(name, parts) {
  const address = URL.createObjectURL(new Blob(parts, { type: "application/x-go-sgf" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_LIFE_MS);
}

/** @type {(app: App) => Promise<void>} */
export async function saveGame(app) {
  await settled(app);
  const { entry } = app.study.game;
  download(fileNameOf(entry.summary, localDate(new Date())), [app.comments.sgfOf(entry)]);
}

/**
 * As one collection, unless that would be too large to open again.
 * @type {(app: App) => Promise<void>}
 */
export async function exportLibrary(app) {
  await settled(app);
  const files = [{ size: 0, games: /** @type {Blob[]} */ ([]) }];
  for (const entry of await app.games.library.list(false)) {
    const game = new Blob([app.comments.sgfOf(entry).trim(), "\n"]);
    if (files[0].size + game.size > LIMITS.fileBytes) files.unshift({ size: 0, games: [] });
    files[0].games.push(game);
    files[0].size += game.size;
  }
  if (files[0].size === 0) throw new Error(t.nothingToExport);
  for (const [index, { games }] of files.reverse().entries()) {
    download(`railroad-${localDate(new Date())}${index > 0 ? `-${index + 1}` : ""}.sgf`, games);
  }
  app.preferences.update({ exported: Date.now() });
}

/** @type {(app: App, side: Side | null) => Promise<void>} */
const seatHere = ({ study }, side) => study.amend(study.spot, { kind: "play" }, { side });

/** @type {(app: App) => Promise<void>} */
export async function shareGame(app) {
  const { study, clock, comments, setup } = app;
  await settled(app);
  // The other player is not at this board.
  if (clock.isWound) study.pause();
  const { game, standing, seats } = study;
  // Whoever sends a game after its first move has played that, and waits for an answer.
  const isFirstMove = standing.number === game.record.openingLength + 1 && !standing.result;
  if (game.entry.side === undefined && isFirstMove && people(seats).length === 2) {
    await seatHere(app, standing.side).catch(() => {});
  }
  const { entry } = study.game;
  const fragment = await fragmentOf({
    id: entry.id,
    key: study.node.key,
    sgf: comments.sgfOf(entry),
  });
  const url = location.origin + location.pathname + fragment;

  const dialog = findDialog("share-dialog");
  const field = find("link", HTMLInputElement);
  field.value = url;
  field.onfocus = () => field.select();
  part("copied").textContent = "";
  const far = farSide(study.game);
  showIf(part("by-link"), far !== null);
  part("by-link-text").textContent = far ? t.playsByLink(nameOf(entry.summary, far)) : "";
  button("both-here").onclick = () => finishDialog(dialog, () => seatHere(app, null));
  showIf(part("share-local"), setup.ports !== null);
  // Both need HTTPS.
  showIf(button("send-link"), "share" in navigator);
  showIf(button("copy-link"), "clipboard" in navigator);
  button("send-link").onclick = () => navigator.share({ url }).catch(() => field.focus());
  button("copy-link").onclick = () =>
    navigator.clipboard.writeText(url).then(
      () => (part("copied").textContent = t.copied),
      (error) => showError(dialog, t.failure(reasonOf(error), undefined, null)),
    );
  openDialog(dialog);
}
