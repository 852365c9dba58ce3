// The library: what earlier releases stored, deleting, a storage that fails, and given files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { projectFile } from "../server.js";
import { EXAMPLE, browserTest, intercept, recordOf } from "./support.js";

const sample = (name) => readFileSync(projectFile(`tests/formats/${name}`), "utf8");

/** An address of the same origin that does not open the library. */
const iconOf = (page) => page.locator("[rel=icon]").evaluate((link) => link.href);

/** Runs in the page. */
function storeOnce(items) {
  if (location.protocol !== "http:" || sessionStorage.isPrepared) return;
  sessionStorage.isPrepared = "yes";
  Object.assign(localStorage, items);
}

const oldGame = sample("browser-game-1.json");
browserTest(
  "the game under railroad-game-1 is in the library, once, and plays on",
  { isFirstVisit: true, prepare: [storeOnce, { "railroad-game-1": oldGame }] },
  async (tab) => {
    const { moves } = JSON.parse(oldGame);
    assert.deepEqual(await tab.moves(), moves);
    await tab.sees("#forecast", "Road: 79% to win, 7 points ahead");
    await tab.playFit();
    await tab.isAt("9 / 9");
    await tab.reload();
    assert.match(
      (await tab.games()).join(),
      /^You vs Level 4: casualUnfinished · 9 moves · 6×8 · [\d :-]+$/,
    );
    assert.match((await tab.save()).text, /connect=own/);
    assert.equal(await tab.page.evaluate(() => localStorage["railroad-game-1"]), oldGame);
  },
);

browserTest(
  "a damaged game under railroad-game-1 is reported, and left alone",
  { prepare: [storeOnce, { "railroad-game-1": oldGame.replace("c5nw-d5ne", "c4nw-d4ne") }] },
  async (tab) => {
    await tab.sees("#failure", "The game from the earlier version cannot be opened: c4 is");
    assert.match(await tab.page.evaluate(() => localStorage["railroad-game-1"]), /c4nw-d4ne/);
  },
);

/** Runs in the page. */
async function storeSample({ version = 1, indexes = {}, games, forecasts, local, session }) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  await done(indexedDB.deleteDatabase("railroad-library-1"));
  const opening = indexedDB.open("railroad-library-1", version);
  opening.onupgradeneeded = () => {
    const gameStore = opening.result.createObjectStore("games", { keyPath: "id" });
    const forecastStore = opening.result.createObjectStore("forecasts");
    for (const [name, path] of Object.entries(indexes)) gameStore.createIndex(name, path);
    for (const game of games) gameStore.put(game);
    for (const [id, each] of Object.entries(forecasts)) forecastStore.put(each, id);
  };
  await done(opening);
  opening.result.close();
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
}

for (const name of ["browser-library-1.json", "browser-library-1-indexed.json"]) {
  browserTest(`the library, preferences and tab of ${name} open`, {}, async (tab, { server }) => {
    const { page } = tab;
    const stored = JSON.parse(sample(name));
    await page.goto(await iconOf(page));
    const forecasts = stored.forecasts[stored.games.find((game) => !game.isDeleted).id];
    forecasts[""].proved = true;
    await page.evaluate(storeSample, stored);
    await intercept(tab, ({ kind }) => kind === "analyze");
    await page.goto(server.address);
    await tab.isAt("2 / 2");
    assert.equal(await page.inputValue("#comment"), "A second try");
    await page.locator('#graph .column[data-number="2"]').waitFor();
    // The stored proof is to be worked out again.
    assert.equal(await page.locator("#graph .column").count(), 2);
    assert.equal((await tab.save()).text, stored.games.find((game) => !game.isDeleted).sgf);
    await page.click("#new");
    assert.equal(await page.inputValue("#size"), "6 x 8");
    await page.keyboard.press("Escape");
    assert.match((await tab.games()).join(), /^Zoë vs/);
    await tab.openLibrary("deleted");
    await tab.sees("#library-note", "1 game deleted");
  });
}

/** Runs in the page: connects to the library as another version would, and stays connected. */
async function connectAs(version) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  if (version === 1) await done(indexedDB.deleteDatabase("railroad-library-1"));
  const opening = indexedDB.open("railroad-library-1", version);
  opening.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion > 0) return;
    opening.result.createObjectStore("games", { keyPath: "id" });
    opening.result.createObjectStore("forecasts");
  };
  await done(opening);
  globalThis.connection = opening.result;
}

browserTest("an older tab that holds the library is named", {}, async (older, { openTab }) => {
  await older.page.goto(await iconOf(older.page));
  await older.page.evaluate(connectAs, 1);
  const tab = await openTab();
  await tab.open(recordOf(EXAMPLE, "PB[Waiting]"));
  await tab.sees("#storage", "Another version of this page holds the library");

  await older.page.close();
  // This is answered only after the upgrade.
  await tab.stored();
  await tab.page.click("#store-again");
  await tab.page.locator("#storage").waitFor({ state: "hidden" });
  await tab.reload();
  assert.deepEqual(await tab.moves(), EXAMPLE);
});

browserTest("a newer version can upgrade the library under an open tab", {}, async (tab) => {
  // In the first game the bot may have won the toss.
  await tab.newGame();
  await tab.page.evaluate(connectAs, 1000);
  const move = await tab.playFit();
  await tab.sees("#storage", "Another version of this page holds the library");
  assert((await tab.save()).text.includes(move));
});

browserTest("deleting a game can be undone, also after a reload", {}, async (tab) => {
  const { page } = tab;
  await tab.open(recordOf(EXAMPLE, "PB[Kept]"));
  await tab.open(recordOf([], "PB[Erased]"));
  await tab.open(recordOf([], "PB[Shown]"));
  const row = (text) => page.locator("#games li", { hasText: text });
  const press = (text, button) => tab.push(`#games li:has-text("${text}") ${button}`);
  await tab.openLibrary();
  await press("Kept", ".delete");
  await press("Kept", ".restore");
  for (const name of ["Kept", "Erased"]) {
    await press(name, ".delete");
    await row(name).locator(".restore").waitFor();
  }
  await tab.reload();
  assert.doesNotMatch((await tab.games()).join(), /Kept|Erased/);

  await tab.openLibrary("deleted");
  await press("Erased", ".erase");
  await page.keyboard.press("Enter");
  assert.match(JSON.stringify(await tab.stored()), /Erased/);
  await press("Erased", ".erase");
  await tab.push("#erase");
  await press("Kept", ".restore");
  await tab.submit("#library-dialog", "#games button.game");
  assert.deepEqual(await tab.moves(), EXAMPLE);
  assert.doesNotMatch(JSON.stringify(await tab.stored()), /Erased/);
});

browserTest(
  "a full storage is said plainly, and Try again stores all",
  {},
  async (tab, { context, server }) => {
    const tools = await context.newCDPSession(tab.page);
    const origin = new URL(server.address).origin;
    await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    // The browser checks its quota only when it has used up the room that it last saw.
    await tools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await tab.open(recordOf(EXAMPLE, "PB[First]"));
    await tab.sees("#storage", "The browser's storage is full");
    const move = await tab.playFit();
    await tab.open(recordOf([], "PB[Second]"));
    await tab.openFromLibrary("First");
    assert((await tab.save()).text.includes(move));

    await tools.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.page.click("#store-again");
    await tab.page.locator("#storage").waitFor({ state: "hidden" });
    await tab.reload();
    assert.deepEqual(await tab.moves(), [...EXAMPLE, move]);
    assert.match((await tab.games()).join(), /Second/);
  },
);

/** Runs in the page, and does what a browser does that blocks a site's data. */
function refuseStorage() {
  function refuse() {
    throw new DOMException("Access is denied.", "SecurityError");
  }
  IDBFactory.prototype.open = refuse;
  window.BroadcastChannel = refuse;
  delete Navigator.prototype.locks;
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get: refuse });
  }
}

browserTest(
  "a refused storage is said plainly, and the page still plays",
  { isFirstVisit: true, prepare: refuseStorage },
  async (tab) => {
    await tab.page.click("#rules-close");
    await tab.newGame({ "rail-name": "In memory" });
    const move = await tab.playFit();
    await tab.sees("#storage", "The browser refuses to store games");
    await tab.open(recordOf(EXAMPLE));
    await tab.openFromLibrary("In memory");
    assert.deepEqual(await tab.moves(), [move]);
  },
);

browserTest("500 games are listed 50 at a time, and can be searched", {}, async (tab) => {
  await tab.addGames(500, recordOf(EXAMPLE));
  await tab.openLibrary();
  await tab.sees("#library-note", "500 games");
  assert.equal(await tab.page.locator("#games li").count(), 50);
  await tab.page.click("#more");
  assert.equal(await tab.page.locator("#games li").count(), 100);
  await tab.page.fill("#search", "player 417");
  await tab.sees("#library-note", "1 of 500");
  await tab.submit("#library-dialog", "#games .game");
  assert.deepEqual(await tab.moves(), EXAMPLE);
});

browserTest(
  "railroad gui FILE opens it, and a reload keeps what was played since",
  { serverArguments: [projectFile("docs/pictures/capture.sgf")], isFirstVisit: true },
  async (tab) => {
    assert.deepEqual(await tab.moves(), EXAMPLE);
    const move = await tab.playFit();
    await tab.reload();
    assert.deepEqual(await tab.moves(), [...EXAMPLE, move]);
    assert.equal((await tab.games()).length, 1);
  },
);

browserTest(
  "railroad gui FOLDER lists a match's games",
  { serverArguments: [projectFile("tests/formats/match-1")] },
  async (tab) => {
    await tab.sees("#games .game", "tired.sh resigned · 3 moves · 5×5 · games/000001.sgf");
    await tab.submit("#library-dialog", '#games .game:has-text("000002.sgf")');
    await tab.status("Road wins by 51 points");
    await tab.openFromLibrary("000002.sgf", "folder");
    assert.equal((await tab.games()).filter((row) => row.includes("tired.sh")).length, 1);
  },
);

browserTest("names and comments from a file stay text", {}, async (tab) => {
  const markup = "<img src=x><i>Ann</i>";
  await tab.open(recordOf([], `PB[${markup}]PW[../${markup}]DT[${markup}]C[${markup}]`));
  assert.equal(await tab.page.textContent("#rail .name"), markup);
  assert.equal(await tab.page.inputValue("#comment"), markup);
  assert.match((await tab.save()).name, /^[\w-]+\.sgf$/);
  await tab.openLibrary();
  await tab.sees("#games .game", `${markup} vs ../${markup}`);
  assert.equal(await tab.page.locator("img, i").count(), 0);
  await tab.page.keyboard.press("Escape");

  await tab.open("(;GM[1])", `${markup}.sgf`);
  await tab.sees("#failure", `Cannot open ${markup}.sgf: line 1: this is a record of Go`);
  assert.equal(await tab.page.textContent("#rail .name"), markup);
});

browserTest("the search reads comments, and deleted games can be told apart", {}, async (tab) => {
  for (const note of ["A fine sacrifice", "Dull"])
    await tab.open(recordOf(EXAMPLE, `C[${note}]GN[${note}]`));
  await tab.openLibrary();
  await tab.page.fill("#search", "sacrifice");
  await tab.sees("#library-note", "1 of 2");
  await tab.push("#games .delete");
  await tab.page.click("#shelf-deleted");
  await tab.submit("#library-dialog", '#games .game:has-text("“A fine sacrifice”")');
  await tab.press("Home");
  assert.equal(await tab.page.inputValue("#comment"), "A fine sacrifice");
});

browserTest(
  "Safari's library says that it is not safe, whatever the browser has promised",
  {
    prepare: () => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      (navigator.storage ?? {}).persisted = async () => true;
    },
  },
  async (tab) => {
    await tab.open(recordOf(EXAMPLE));
    await tab.openLibrary();
    await tab.sees("#erasable", /seven days .* Home Screen .* not exported them yet/);
    await tab.save("#export");
    await tab.sees("#erasable", /Last export: \d{4}-/);
  },
);
