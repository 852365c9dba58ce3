// Which game a tab shows when it is opened or reloaded.

import { people } from "./seats.js";

/** @import { Games } from "./games.js" */
/** @import { Memory, TabState } from "./memory.js" */
/** @import { Game, Scene, Study } from "./study.js" */

/** @type {(id: string) => string} */
const lockName = (id) => `railroad game ${id}`;

/**
 * Two bots do not play on just because their game is looked at.
 * @type {(game: Game) => boolean}
 */
export const hasNoPerson = (game) => people(game.record.seats).length === 0;

/**
 * Nor does a clock run.
 * @type {(game: Game) => boolean}
 */
export const startsPaused = (game) => hasNoPerson(game) || game.record.clocks !== null;

/** Firefox refuses it where cookies are blocked. Then no library is shared either. */
export function channelToOtherTabs() {
  try {
    return new BroadcastChannel("railroad-library");
  } catch {
    return null;
  }
}

/** @type {(id: string) => Promise<boolean>} */
async function isOpenInAnotherTab(id) {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held?.some(({ name }) => name === lockName(id)) ?? false;
}

/**
 * What the command line asks for, once; else the tab's own game, or the last one if no other tab
 * has it. `null` asks for a new game.
 * @type {(games: Games, tab: TabState) => Promise<{ scene: Scene } & Partial<TabState> | null>}
 */
export async function findFirstScene(games, tab) {
  const { setup, library, preferences } = games;
  if (tab.launch !== setup.launch) {
    if (setup.files && !setup.files.isFolder) {
      const { scene } = await games.openListed(setup.files.name);
      return { scene, isPaused: startsPaused(scene.game) };
    }
    if (setup.defaults) return null;
  }
  const own = tab.game && ((await library.get(tab.game)) ?? tab.blankGame);
  if (own && !own.isDeleted) return { ...tab, scene: await games.load(own, tab.key) };

  const { lastGame } = preferences.values;
  const last = lastGame && (await library.get(lastGame));
  if (!last || last.isDeleted || (await isOpenInAnotherTab(last.id))) return null;
  const scene = await games.load(last);
  return { scene, isPaused: startsPaused(scene.game) };
}

/**
 * Notes the tab's game and place for a reload, and shows other tabs that the game is taken.
 * @type {(study: Study, games: Games, tab: Memory<TabState>) => void}
 */
export function rememberPlace(study, games, tab) {
  /** @type {string | null} */
  let heldGame = null;
  let release = () => {};

  function update() {
    const { entry } = study.game;
    const { id, isBlank } = entry;
    const { launch } = games.setup;
    const { node, isPaused, takenBack, goesOnAt } = study;
    tab.update({
      game: id,
      key: node.key,
      blankGame: isBlank ? entry : null,
      isPaused,
      takenBack,
      goesOnAt,
      launch,
    });
    if (id === heldGame || isBlank) return;
    heldGame = id;
    games.preferences.update({ lastGame: id });
    release();
    const released = new Promise((resolve) => (release = () => resolve(null)));
    // Where storage is refused so are locks, and Safari's Lockdown Mode has none.
    navigator.locks?.request(lockName(id), { mode: "shared" }, () => released).catch(() => {});
  }

  study.addEventListener("change", update);
  update();
}
