// Plays through the page of `railroad gui` in headless Chromium, by mouse,
// keyboard and touch. With a folder as second argument it saves screenshots there.
// Usage: [CHROMIUM=PATH] node scripts/clients/browser.js RAILROAD [FOLDER]

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const [railroad, pictures] = process.argv.slice(2);
const server = spawn(railroad, ["gui", "--no-open", "--port", "0"]);
process.on("exit", () => server.kill());
const address = String(await once(server.stdout, "data")).trim();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? String(execSync("command -v chromium || command -v google-chrome")).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

/** @type {(page: Page, name: string) => Promise<unknown>} */
const picture = async (page, name) =>
  pictures && page.screenshot({ path: `${pictures}/${name}-${page.viewportSize()?.width}.png`, animations: "disabled" });

/** @type {(page: Page, text: RegExp) => Promise<void>} */
const status = (page, text) => page.locator("#status[aria-busy=false]", { hasText: text }).waitFor();

/** @type {(page: Page, text: string) => Promise<void>} */
const moveNumber = (page, text) => page.locator("#move-number", { hasText: new RegExp(`^${text}$`) }).waitFor();

/** @type {(page: Page, cell: string) => Promise<[number, number]>} */
async function middleOf(page, cell) {
  const box = await page.locator(`#board [data-cell="${cell}"]`).boundingBox();
  assert(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @type {(page: Page, choices: Record<string, string>) => Promise<void>} */
async function newGame(page, choices) {
  await page.click("#new");
  for (const [name, value] of Object.entries(choices)) {
    await (name === "size" ? page.fill("[name=size]", value) : page.selectOption(`[name=${name}]`, value));
  }
  await page.click("#start");
  await page.locator("#new-dialog").waitFor({ state: "hidden" });
}

/** @type {(options: import("playwright-core").BrowserContextOptions, test: (page: Page) => Promise<void>) => Promise<void>} */
async function visit(options, test) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert(request.url().replace("blob:", "").startsWith(address)));
  await page.goto(address);
  await status(page, /wins the coin toss|played/);
  await picture(page, "rules");
  await page.click("#rules-close");
  await test(page);
  await page.close();
  console.log(`ok: ${test.name}`);
}

/** The example of the rules, with the browser's own pointer or a finger. */
async function twoPeopleCapture(/** @type {Page} */ page) {
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await newGame(page, { road: "human", first: "rail" });
  /** @type {(side: string, tile: string, turns: number, cell: string, towards: [number, number]) => Promise<() => Promise<void>>} */
  async function hold(side, tile, turns, cell, [right, down]) {
    await status(page, new RegExp(`${side} to move`, "i"));
    await page.click(`#${side} [aria-label="Tile ${tile}"]`);
    for (let turn = 0; turn < turns; turn++) await page.click("#turn");
    await page.locator("#board").scrollIntoViewIfNeeded();
    const [x, y] = await middleOf(page, cell);
    const tap = () => (touch ? page.touchscreen.tap(x + right, y + down) : page.mouse.click(x + right, y + down));
    await (touch ? tap() : page.mouse.move(x + right, y + down));
    return tap;
  }
  await (await hold("rail", "36", 0, "a3", [5, 0]))();
  await (await hold("road", "13", 0, "a1", [5, 0]))();
  await (await hold("rail", "26", 3, "c2", [0, -5]))();
  await (await hold("road", "25", 0, "g7", [5, 0]))();
  await status(page, /Not here: no connection/);
  await page.reload();
  await (await hold("road", "25", 0, "a2", [5, 0]))();
  const place = await hold("rail", "135", 0, "c1", [5, 0]);
  await status(page, /c1ns-d1e captures 2 tiles and encloses 4 cells/);
  await picture(page, "preview");
  await place();
  await status(page, /Rail captured 2 tiles, worth 4 points/);
  assert.deepEqual(await page.locator(".penalty").allTextContents(), ["77", "84"]);
  assert.equal(await page.locator("#rail .trophies svg").count(), 2);
  await picture(page, "capture");
  await page.click("#undo");
  await moveNumber(page, "4 / 4");
}

async function wholeGameByKeyboard(/** @type {Page} */ page) {
  // With a slow server the old game's "Rail to move" outlasts the dialog, and must not pass for the new one's.
  await status(page, /to move/);
  await page.evaluate(() => {
    const quick = fetch;
    globalThis.fetch = (...request) => new Promise((done) => setTimeout(done, 500)).then(() => quick(...request));
    setTimeout(() => (globalThis.fetch = quick), 3000);
  });
  await newGame(page, { road: "3", first: "road" });
  for (let turn = 0; ; turn++) {
    await status(page, /to move|Game over/);
    if (await page.isVisible("#ending")) break;
    await page.keyboard.press(turn === 0 || pictures ? "h" : "n");
    await page.locator("#place:enabled").waitFor();
    if (turn === 1 || turn === 9) await picture(page, `move-${turn}`);
    const before = await page.textContent("#move-number");
    await page.keyboard.press("Enter");
    await page.locator("#move-number", { hasNotText: before ?? "" }).waitFor();
  }
  await picture(page, "end");
  const [verdict, moves] = [await page.textContent("#ending-title"), await page.textContent("#move-number")];
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const record = readFileSync(await download.path(), "utf8");
  const score = String(execSync(`'${railroad}'`, { input: `loadsgf ${await download.path()}\nfinal_score\n` })).trim().split(" ").at(-1);
  assert.equal(verdict, score === "0" ? "A draw" : score?.replace("B+", "Rail wins by ").replace("W+", "Road wins by "));

  await page.click("#again");
  await moveNumber(page, "[01] / [01]");
  const marked = record.replace("PB[You]", "PB[<i>You</i>]C[<img src=x>]");
  await page.setInputFiles("#file", { name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(marked) });
  await moveNumber(page, moves ?? "");
  await page.click("#to-start");
  await page.locator("#comment", { hasText: "<img src=x>" }).waitFor();
  assert.equal(await page.textContent("#rail .name"), "<i>You</i>");
  await page.setInputFiles("#file", { name: "go.sgf", mimeType: "text/plain", buffer: Buffer.from("(;GM[1])") });
  await page.locator("#trouble", { hasText: "Cannot open go.sgf: line 1: this is a record of Go" }).waitFor();
}

async function twoBotsThenALostServer(/** @type {Page} */ page) {
  await newGame(page, { rail: "4", road: "2", size: "4x3" });
  await status(page, /Game over/);
  await page.locator("#forecast", { hasText: /100%|50%/ }).waitFor();
  server.kill();
  await once(server, "exit");
  await page.click("#back");
  await page.locator("#trouble", { hasText: "The server does not answer" }).waitFor();
}

const wide = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
await visit(wide, twoPeopleCapture);
await visit(phone, twoPeopleCapture);
for (const screen of pictures ? [wide, phone] : [wide]) await visit(screen, wholeGameByKeyboard);
await visit(wide, twoBotsThenALostServer);
await browser.close();
