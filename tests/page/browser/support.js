// What a person does in a tab.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { serveFolder } from "../file-server.js";
import { SITE, startServer } from "../server.js";

export const WIDE = { viewport: { width: 1280, height: 800 } };
const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const UPRIGHT = { viewport: { width: 375, height: 667 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 667, height: 375 }, ...TOUCH };

/** The example of the rules: its last move captures two tiles. */
export const EXAMPLE = ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"];

/** Lets a test see the requests on their way to the server. */
const SPY_ON_HOST = `
  import * as host from "./host.js?real";
  export * from "./host.js?real";
  export async function send(route, request, signal) {
    if (!globalThis.isIntercepted || route !== "board") return host.send(route, request, signal);
    const aborted = new Promise((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
    const answer = await Promise.race([intercepted(request), aborted]);
    return answer ? [answer, null] : host.send(route, request, signal);
  }`;

const interceptors = new WeakMap();

/** Ends a test that cannot run on the static board, whose bundle has no module to spy on. */
const NEEDS_SERVER = Symbol();

/**
 * Hands the wanted requests of all tabs to `handle`, which may wait, and give an answer in the
 * host's place. Without it they wait for ever.
 */
export async function intercept(tab, isWanted, handle = () => new Promise(() => {})) {
  if (SITE) throw NEEDS_SERVER;
  const context = tab.page.context();
  interceptors.set(context, (request) => (isWanted(request) ? handle() : null));
  const turnOn = () => void (globalThis.isIntercepted = true);
  await context.addInitScript(turnOn);
  for (const page of context.pages()) await page.evaluate(turnOn);
}

/** A record in which rail opens. */
export function recordOf(moves, root = "") {
  const nodes = moves.map((move, index) => `;${"BW"[index % 2]}[${move}]`);
  return `(;GM[Rail/Road]PL[B]${root}${nodes.join("")})`;
}

export const browser = await launchChromium();
export const usualServer = await (SITE ? serveFolder(SITE) : startServer());
after(() => Promise.all([browser.close(), usualServer.stop()]));

export class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Waits until no position is on its way, and all is drawn. */
  idle() {
    return this.page.waitForFunction(
      () => document.getElementById("board")?.ariaBusy === "false",
      null,
      { polling: 2 },
    );
  }

  /** Waits for an element with this text. */
  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  async status(text) {
    await this.sees("#status", text);
    await this.idle();
  }

  async isAt(moveNumber) {
    await this.sees("#move-number", new RegExp(`^${moveNumber}$`));
    await this.idle();
  }

  /** Through the menu, where the screen has one; and not as the second half of a double click. */
  async push(selector) {
    const target = this.page.locator(selector).first();
    const [isInMenu, removes] = await target.evaluate((element) => [
      element.matches("#menu[aria-expanded=false] + nav *") && !element.checkVisibility(),
      element.matches("[data-removes]"),
    ]);
    if (isInMenu) await this.page.click("#menu");
    if (removes) await this.page.evaluate(letASecondPass);
    await target.click();
  }

  async click(selector) {
    await this.push(selector);
    await this.idle();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** Fills in a dialog's fields, which are given by name or id. */
  async fill(dialog, fields) {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.page.locator(`${dialog} :is([name=${name}], #${name}):is(input, select)`);
      const isList = await field.evaluate((element) => element instanceof HTMLSelectElement);
      await (isList ? field.selectOption(value) : field.fill(value));
    }
  }

  async submit(dialog, button) {
    await this.page.click(button);
    await this.page.locator(dialog).waitFor({ state: "hidden" });
    // So that the next click is not taken for the second half of a double click.
    await this.page.evaluate(() =>
      document.body.dispatchEvent(new MouseEvent("click", { detail: 1, clientX: -99 })),
    );
    await this.idle();
  }

  /** Two people with rail to start, unless the fields say otherwise. */
  async newGame({ tiles, ...fields } = {}) {
    await this.push("#new");
    await this.fill("#new-dialog", { rail: "person", road: "person", first: "rail", ...fields });
    if (tiles) {
      await this.page.locator("#tiles").evaluate((details) => (details.open = true));
      await this.fill("#new-dialog", { "rail-tiles": tiles });
    }
    await this.submit("#new-dialog", "#start");
  }

  async seat(fields) {
    await this.page.click("#rail .seat");
    await this.fill("#players-dialog", fields);
    await this.submit("#players-dialog", "#seat");
  }

  async open(contents, name = "game.sgf") {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.setInputFiles("#file", file);
    await this.idle();
  }

  async link() {
    await this.push("#share");
    await this.page.locator("#share-dialog").waitFor();
    const link = await this.page.inputValue("#link");
    await this.page.keyboard.press("Escape");
    return link;
  }

  /** Opens a link in this tab, and waits for the notice. */
  async follow(link, notice) {
    await this.page.dispatchEvent("#done-dismiss", "click");
    await this.page.evaluate((hash) => (location.hash = hash), link.slice(link.indexOf("#")));
    await this.sees("#done", notice);
    await this.idle();
  }

  async save(selector = "#save") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.push(selector)]);
    const path = await download.path();
    return { name: download.suggestedFilename(), text: readFileSync(path, "utf8"), path };
  }

  /** The move of the tile in hand. */
  async held() {
    await this.idle();
    return this.page.getAttribute("#board .ghost", "data-move");
  }

  /** Plays the first, second, … fit by keyboard, and gives it. */
  async playFit(rank = 1) {
    await this.idle();
    for (let count = 0; count < rank; count++) await this.page.keyboard.press("n");
    const move = await this.held();
    await this.press("Enter");
    return move;
  }

  /** A point in a cell, given in cells to the right and up from its centre. */
  async pointIn(cell, [right, up] = [0, 0]) {
    const box = await this.page.locator(`#board [data-cell="${cell}"]`).boundingBox();
    return [box.x + box.width * (0.5 + right), box.y + box.height * (0.5 - up)];
  }

  /** The moves in the list, variations too. */
  async moves() {
    const texts = await this.page.locator("#moves .move").allTextContents();
    return texts.map((text) => /[a-k]\d+[nesw]*-[a-k]\d+[nesw]*|pass/.exec(text)[0]);
  }

  async openLibrary(shelf = "own") {
    await this.push("#library");
    await this.page.click(`#shelf-${shelf}`);
    await this.page.locator('#games[aria-busy="false"]').waitFor({ state: "attached" });
  }

  /** The texts of the library's rows. */
  async games() {
    await this.openLibrary();
    const rows = await this.page.locator("#games .game").allTextContents();
    await this.page.keyboard.press("Escape");
    return rows;
  }

  async openFromLibrary(text, shelf = "own") {
    await this.openLibrary(shelf);
    await this.submit("#library-dialog", `#games .game:has-text("${text}")`);
  }

  /** Fills the library with copies of a record, whose rail is "Player 0" and so on. */
  async addGames(count, sgf) {
    const reader = await startServer();
    const request = { method: "POST", body: JSON.stringify({ kind: "read", sgf }) };
    const { summary } = await (await fetch(`${reader.address}api/board`, request)).json();
    await reader.stop();
    const entries = Array.from({ length: count }, (_, number) => ({
      ...{ id: randomUUID(), revision: "1", sgf, first: "toss", changed: Date.now() },
      ...{
        summary: { ...summary, names: { rail: `Player ${number}`, road: "" } },
        isDeleted: false,
      },
    }));
    await this.page.evaluate(addAndList, entries);
  }

  /** All entries of the library, straight from the browser's storage. */
  stored() {
    return this.page.evaluate(addAndList, []);
  }
}

/** Runs in the page, which has made its database. */
async function addAndList(entries) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("railroad-library-1"));
  const games = database.transaction("games", "readwrite").objectStore("games");
  for (const entry of entries) games.put(entry);
  return done(games.getAll()).finally(() => database.close());
}

/**
 * A test in a browser of its own, which gets the first tab and a way to open more. It fails if the
 * page throws, or asks for anything from elsewhere. The options: `screen`; `serverArguments`, for
 * a `railroad gui` of its own, which the static board skips; `prepare`, which runs before the page;
 * and `isFirstVisit`.
 */
export function browserTest(name, options, body) {
  const { screen = WIDE, serverArguments, prepare, isFirstVisit = false } = options;
  test(name, { skip: Boolean(SITE && serverArguments) }, async (testContext) => {
    const server = serverArguments ? await startServer(serverArguments) : usualServer;
    testContext.after(() => serverArguments && server.stop());
    const faults = [];

    /** Another person's browser. */
    async function openBrowser() {
      const context = await browser.newContext({
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...screen,
      });
      testContext.after(() => context.close());
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60000));
      context.on("weberror", (error) => faults.push(error.error()));
      context.on("request", (request) => {
        const url = request.url().replace("blob:", "");
        if (new URL(url).origin !== new URL(server.address).origin) faults.push(url);
      });
      await context.exposeFunction("intercepted", (request) => interceptors.get(context)(request));
      await context.route("**/model/host.js", (route) =>
        route.fulfill({ body: SPY_ON_HOST, contentType: "text/javascript" }),
      );
      if (!isFirstVisit) await context.addInitScript(skipFirstVisit);
      if (prepare) await context.addInitScript(...[prepare].flat());
      return (address = server.address) => openTabIn(context, address);
    }

    const openTab = await openBrowser();
    const tab = await openTab();
    try {
      await body(tab, { openTab, openBrowser, server, context: tab.page.context(), testContext });
    } catch (error) {
      if (error !== NEEDS_SERVER) throw error;
      testContext.skip();
    }
    assert.deepEqual(faults, []);
  });
}

/** Runs in the page. The graph is off, since it would keep a core busy in every test. */
export function skipFirstVisit() {
  if (location.protocol !== "http:") return;
  localStorage["railroad-preferences-1"] ??= JSON.stringify({
    hasSeenRules: true,
    showsChances: false,
  });
}

export async function openTabIn(context, address) {
  const tab = new Tab(await context.newPage());
  await tab.page.goto(address);
  await tab.idle();
  return tab;
}

/** In the page: all later events seem to come a second later. */
function letASecondPass() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  const earlier = new Event("now").timeStamp;
  Object.defineProperty(Event.prototype, "timeStamp", {
    configurable: true,
    get() {
      return get.call(this) + (get.call(this) > earlier ? 1000 : 0);
    },
  });
}
