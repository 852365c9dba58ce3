// Finds the tab's game, and joins the page's parts to it.

import { Analyst } from "./model/analyst.js";
import * as api from "./model/api.js";
import { playAutomatically } from "./model/autoplay.js";
import { Clock } from "./model/clock.js";
import { Comments } from "./model/comments.js";
import { Database } from "./model/database.js";
import { Failures } from "./model/failures.js";
import { Games } from "./model/games.js";
import { goHome, isAtHome, takeOverGames } from "./model/home.js";
import { t, useLanguage } from "./model/language.js";
import { Library } from "./model/library.js";
import { loadPreferences, loadTabState } from "./model/memory.js";
import { importOldGame } from "./model/migration.js";
import { Puzzles, loadTactics } from "./model/puzzles.js";
import { Study } from "./model/study.js";
import { channelToOtherTabs, findFirstScene, rememberPlace } from "./model/tab.js";
import { Table } from "./model/table.js";
import { Lookout } from "./model/threats.js";
import { setUpActions } from "./view/actions.js";
import { setUpAnalysis } from "./view/analysis.js";
import { Artist } from "./view/artist.js";
import { setUpBanner } from "./view/banner.js";
import { setUpBoard } from "./view/board.js";
import { setUpComment } from "./view/comment.js";
import { setUpDialogs } from "./view/dialog.js";
import { part, translate } from "./view/dom.js";
import { ignoreSecondClicks } from "./view/double-click.js";
import { setUpFileNote } from "./view/file-note.js";
import { setUpGraph } from "./view/graph.js";
import { setUpHeader } from "./view/header.js";
import { LibraryDialog } from "./view/library-dialog.js";
import { setUpMoves } from "./view/moves.js";
import { NewGameDialog } from "./view/new-game-dialog.js";
import { Notices } from "./view/notices.js";
import { setUpOpening } from "./view/opening.js";
import { PlayersDialog } from "./view/players-dialog.js";
import { setUpPlayers } from "./view/players.js";
import { setUpPointer } from "./view/pointer.js";
import { setUpPuzzles } from "./view/puzzles.js";
import { setUpReview } from "./view/review.js";
import { showRules } from "./view/rules-dialog.js";
import { visitSparePort } from "./view/spare-port.js";
import { setUpStanding } from "./view/standing.js";

/** @import { App } from "./view/app.js" */

const preferences = loadPreferences();
useLanguage(preferences.values.language, navigator.languages);
translate(document);
part("status").textContent = t.loading;

const otherTabs = channelToOtherTabs();
const library = new Library(new Database(), (id) => otherTabs?.postMessage(id));
// Else a browser may erase the library when it is short of room.
library.addEventListener("stored", () => navigator.storage?.persist?.().catch(() => {}), {
  once: true,
});
const tab = loadTabState();
const failures = new Failures();
const notices = new Notices(failures, library);

async function start() {
  const setup = await api.setup();
  const games = new Games(library, setup, preferences);
  const isNewLaunch = tab.values.launch !== setup.launch;
  await failures.attempt("old game", () =>
    importOldGame(library, preferences).catch(explainOldGame),
  );
  if (setup.ports) {
    if (!isAtHome(setup.ports)) return goHome(library, setup.ports);
    if (setup.ports.spare && isNewLaunch) await visitSparePort(setup.ports.spare);
    await takeOverGames(library, preferences);
  }
  const study = await openFirstGame(games);
  const clock = new Clock(study, tab.values.turn, failures);
  const comments = new Comments(study, tab, failures);
  rememberPlace(study, games, tab);
  notices.follow(study);
  playAutomatically(study, failures);
  otherTabs?.addEventListener("message", ({ data: id }) => {
    if (id === study.game.entry.id) failures.attempt("refresh", () => study.refresh());
  });

  const table = new Table(study, setup.art.shapes);
  const analyst = new Analyst(study, preferences, failures, setup.effort);
  const lookout = new Lookout(study, preferences, failures);
  const artist = new Artist(setup.art);
  const puzzles = new Puzzles(study, table, games, failures);
  const ofGame = { study, clock, comments, table, analyst, lookout, puzzles };
  const app = { ...ofGame, setup, games, artist, failures, notices, preferences };
  const libraryDialog = setUpPage(app);
  loadTactics().catch(() => {});
  if (isNewLaunch && setup.files?.isFolder) {
    libraryDialog.open();
  } else if (!preferences.values.hasSeenRules && !setup.files) {
    preferences.update({ hasSeenRules: true });
    showRules(app);
  }
}

/** @type {(error: unknown) => never} */
function explainOldGame(error) {
  throw new Error(t.cannotOpenOldGame(api.reasonOf(error)));
}

/** @param {Games} games */
async function openFirstGame(games) {
  const found = await findFirstScene(games, tab.values).catch((error) => {
    failures.report("first game", error, () => location.reload());
    return null;
  });
  const study = new Study(library, found?.scene ?? (await games.start(games.usualChoices)));
  study.isPaused = found?.isPaused ?? false;
  study.takenBack = found?.takenBack ?? null;
  study.goesOnAt = found?.goesOnAt ?? study.node.key;
  return study;
}

/** @param {App} app */
function setUpPage(app) {
  const dialogs = {
    newGame: new NewGameDialog(app),
    players: new PlayersDialog(app),
    library: new LibraryDialog(app),
  };
  ignoreSecondClicks();
  setUpDialogs();
  setUpPointer(app);
  const drawings = [
    setUpBoard(app),
    setUpBanner(app),
    setUpPlayers(app, dialogs.players),
    setUpStanding(app),
    setUpMoves(app),
    setUpFileNote(app),
    setUpComment(app),
    setUpAnalysis(app),
    setUpGraph(app),
    setUpReview(app),
    setUpPuzzles(app),
    setUpActions(app, dialogs),
  ];
  const draw = () => drawings.forEach((drawing) => drawing());
  // The analyst follows the study, and passes on each of its changes.
  for (const source of [app.analyst, app.lookout, app.table, app.comments, app.puzzles]) {
    source.addEventListener("change", draw);
  }
  setUpHeader(app, draw);
  setUpOpening(app, dialogs.library);
  draw();
  return dialogs.library;
}

start().catch((error) => failures.report("start", error, () => location.reload()));
