// Every screen at four sizes, in both languages: nothing overflows, and axe-core finds nothing serious.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { projectFile } from "../server.js";
import { assertInView, inspect, overflowingBoxes } from "./inspection.js";
import { SIDEWAYS, UPRIGHT, WIDE, browserTest } from "./support.js";

const LONG_WORD = "Llanfairpwllgwyngyll".repeat(12);
const TABLET = { ...UPRIGHT, viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 };
const reviewed = readFileSync(projectFile("docs/pictures/board.sgf"), "utf8");
/** With WIDTH_STEP=1 every width is tried. */
const STEP = Number(process.env.WIDTH_STEP ?? 160);
/** With QUICK=1, only a desktop and a phone. */
const IS_QUICK = Boolean(process.env.QUICK);

const scrollTo = ({ page }, selector) =>
  page.locator(selector).evaluate((element) => element.scrollIntoView({ block: "nearest" }));

/** Goes through all screens, and calls `look` with the name of each. */
async function tour(tab, look) {
  const { page } = tab;
  async function lookAtDialog(opener, name) {
    await tab.push(opener);
    await page.locator("dialog[open]").waitFor();
    await look(name);
    await page.keyboard.press("Escape");
  }
  async function lookAtMenu(name) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.dispatchEvent("#menu", "click");
    await look(name);
    // Nothing may lie over an entry.
    for (const entry of await page.locator("nav button").all()) await entry.click({ trial: true });
    await page.keyboard.press("Escape");
  }
  await lookAtDialog("#rules", "rules");
  await lookAtDialog("#paste", "paste");
  await tab.push("#new");
  await page.click("#tiles-summary");
  await scrollTo(tab, "#rail-tiles .picker");
  await look("tiles");
  await page.keyboard.press("Escape");

  await tab.newGame({ "rail-name": LONG_WORD, clock: "100 + 5", tiles: "standard standard" });
  await look("large-hand");
  await lookAtDialog("#new", "new-game");
  await tab.newGame({ road: "level 3", tiles: "standard" });
  await page.locator("#rail .hand button").nth(14).click();
  await page.click("#turn");
  await page.click("#next-fit");
  await page.evaluate(() => scrollTo(0, 0));
  await look("placing");
  await lookAtDialog("#rail .seat", "players");
  await lookAtDialog("#share", "share");
  await page.fill("#comment", LONG_WORD);
  await tab.click("#resign");
  await look("resigned");
  await lookAtMenu("menu");
  await tab.newGame({ "rail-name": "Ann", road: "far", "road-name": LONG_WORD });
  await tab.playFit();
  await look("by-link");
  await lookAtDialog("#send-move", "send");
  await tab.click("#resign");
  await look("resigned-by-link");

  await tab.open(reviewed);
  await page.check("#shows-chances");
  await page.check("#shows-best-moves");
  await page.locator("#mistakes .move").nth(2).click();
  await page.locator(".candidate:not(.empty)").nth(2).waitFor();
  await page.uncheck("#shows-chances");
  await scrollTo(tab, "#mistake");
  await look("mistake");
  await page.uncheck("#shows-best-moves");
  await tab.click("#to-end");
  await tab.open("(;GM[1])", "go.sgf");
  await scrollTo(tab, "#moves");
  await look("ending");
  await page.click("#failure-dismiss");

  await lookAtDialog("#puzzles", "puzzles");
  await tab.openLibrary();
  await tab.push("#games li:last-child .delete");
  await page.locator("#games .restore").waitFor();
  await look("library");
  await page.click("#shelf-deleted");
  await page.locator("#games .erase").waitFor();
  await look("deleted");
  await tab.push("#games .erase");
  await look("erase");
}

const sized = (screen, width, height) => ({ ...screen, viewport: { width, height } });
/** With PICTURES, the usual phone, tablet and desktop in both languages. */
const TO_LOOK_AT = [sized(UPRIGHT, 360, 740), sized(TABLET, 768, 1024), WIDE].flatMap((screen) => [
  [screen, "en"],
  [screen, "fr"],
]);
const TO_CHECK = [
  [WIDE, "en"],
  [UPRIGHT, "fr"],
  [SIDEWAYS, "en"],
  [TABLET, "fr"],
].slice(0, IS_QUICK ? 2 : 4);

for (const [screen, locale] of process.env.PICTURES ? TO_LOOK_AT : TO_CHECK) {
  const { width, height } = screen.viewport;
  browserTest(`every screen at ${width}×${height}`, { screen: { ...screen, locale } }, (tab) =>
    tour(tab, async (name) => {
      await inspect(tab, name);
      const scores = width < 1100 ? [".nearest .other"] : ["#road .penalty >> nth=0"];
      const always = { placing: ["#board", ".nearest .hand", "#controls", ...scores] };
      const standing = width < 1100 ? ["#board", "#rail-standing", "#road-standing"] : ["#board"];
      const studying = { mistake: [...standing, "#mistake"], ending: [...standing, "#moves"] };
      await assertInView(tab, { ...always, ...studying }[name] ?? []);
    }),
  );
}

for (const locale of IS_QUICK ? [] : ["en", "fr"]) {
  browserTest(`no width scrolls sideways in ${locale}`, { screen: { ...WIDE, locale } }, (tab) =>
    tour(tab, async (name) => {
      const steps = Array.from({ length: 1600 / STEP + 1 }, (_, index) => 320 + STEP * index);
      for (const width of [...steps, 560, 1099, 1100, 1280]) {
        await tab.page.setViewportSize({ width, height: width % 3 === 2 ? 600 : 800 });
        assert.deepEqual(
          await tab.page.evaluate(overflowingBoxes, width),
          [],
          `${name} at ${width}`,
        );
      }
    }),
  );
}
