// What a person does in a tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { startServer } from "../server.js";

export const WIDE = { viewport: { width: 1280, height: 800 } };
const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const UPRIGHT = { viewport: { width: 375, height: 667 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 667, height: 375 }, ...TOUCH };

/** The example of the rules: its last move captures two tiles. */
export const EXAMPLE = ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"];

/** Hands a page's or a context's requests to the board to `handle`, if they are wanted. */
export function intercept(target, isWanted, handle = () => {}) {
  return target.route("**/api/board", (route) =>
    isWanted(route.request().postDataJSON()) ? handle(route) : route.fallback(),
  );
}

/** A record in which rail opens. */
export function recordOf(moves, root = "") {
  const nodes = moves.map((move, index) => `;${"BW"[index % 2]}[${move}]`);
  return `(;GM[Rail/Road]PL[B]${root}${nodes.join("")})`;
}

export const browser = await launchChromium();
const usualServer = await startServer();
after(() => Promise.all([browser.close(), usualServer.stop()]));

export class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Waits until no position is on its way, and all is drawn. */
  idle() {
    return this.page.waitForFunction(
      () => document.getElementById("board").ariaBusy === "false",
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

  async click(selector) {
    await this.page.click(selector);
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
    await this.idle();
  }

  /** Two people with rail to start, unless the fields say otherwise. */
  async newGame({ tiles, ...fields } = {}) {
    await this.page.click("#new");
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

  async save(selector = "#save") {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.click(selector),
    ]);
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
    await this.page.click("#library");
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
  addGames(count, sgf) {
    return this.page.evaluate(
      async ([count, sgf]) => {
        const { Database } = await import("/model/database.js");
        const { newEntry } = await import("/model/library.js");
        const { summary } = await (await import("/model/api.js")).read(sgf);
        const database = new Database();
        for (let number = 0; number < count; number++) {
          const names = { rail: `Player ${number}`, road: "" };
          const copy = { sgf, summary: { ...summary, names } };
          await database.swap(newEntry(copy), null);
        }
      },
      [count, sgf],
    );
  }

  /** All entries of the library, straight from the browser's storage. */
  stored() {
    return this.page.evaluate(async () => {
      const { Database } = await import("/model/database.js");
      return new Database().all();
    });
  }
}

/**
 * A test in a browser of its own, which gets the first tab and a way to open more. It fails if the
 * page throws, or asks for anything from elsewhere. The options: `screen`; `serverArguments`, for
 * a server of its own; `prepare`, which runs before the page; and `isFirstVisit`.
 */
export function browserTest(name, options, body) {
  const { screen = WIDE, serverArguments, prepare, isFirstVisit = false } = options;
  test(name, async (testContext) => {
    const server = serverArguments ? await startServer(serverArguments) : usualServer;
    const context = await browser.newContext({ reducedMotion: "reduce", ...screen });
    testContext.after(() => Promise.all([context.close(), serverArguments && server.stop()]));
    context.setDefaultTimeout(60000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("request", (request) => {
      const url = request.url().replace("blob:", "");
      if (!url.startsWith(server.address)) faults.push(url);
    });
    if (!isFirstVisit) {
      // The graph is off, since it would keep a core busy in every test.
      await context.addInitScript(() => {
        if (location.protocol !== "http:") return;
        const key = "railroad-preferences-1";
        localStorage[key] ??= JSON.stringify({ hasSeenRules: true, showsChances: false });
      });
    }
    if (prepare) await context.addInitScript(...[prepare].flat());
    async function openTab() {
      const tab = new Tab(await context.newPage());
      await tab.page.goto(server.address);
      await tab.idle();
      return tab;
    }
    await body(await openTab(), { openTab, server, context, testContext });
    assert.deepEqual(faults, []);
  });
}
