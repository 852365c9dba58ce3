// Every screen at three sizes: nothing overflows, and axe-core finds nothing serious.

import { readFileSync } from "node:fs";
import { projectFile } from "../server.js";
import { assertInView, inspect } from "./inspection.js";
import { SIDEWAYS, UPRIGHT, WIDE, browserTest } from "./support.js";

const LONG_WORD = "Llanfairpwllgwyngyll".repeat(12);
const reviewed = readFileSync(projectFile("docs/pictures/board.sgf"), "utf8");

const scrollTo = ({ page }, selector) =>
  page.locator(selector).evaluate((element) => element.scrollIntoView({ block: "nearest" }));

for (const screen of [WIDE, UPRIGHT, SIDEWAYS]) {
  const { width, height } = screen.viewport;
  const serverArguments = [projectFile("tests/formats/match-1")];

  browserTest(`every screen at ${width}×${height}`, { screen, serverArguments }, async (tab) => {
    const { page } = tab;
    await tab.sees("#library-note", "2 games in");
    await inspect(tab, "folder");
    await page.keyboard.press("Escape");
    await page.click("#rules");
    await inspect(tab, "rules");
    await page.click("#rules-close");
    await page.click("#new");
    await inspect(tab, "new-game");
    await page.click("#tiles-summary");
    await scrollTo(tab, "#rail-tiles .picker");
    await inspect(tab, "tiles");
    await page.keyboard.press("Escape");

    await tab.newGame({ road: "level 3", "rail-name": LONG_WORD });
    await page.click('#rail [aria-label="Tile 236"]');
    await page.click("#turn");
    await page.click("#next-fit");
    await assertInView(tab, ["#board", ".nearest .hand", "#controls", "#steps"]);
    await inspect(tab, "placing");
    await page.click("#rail .seat");
    await inspect(tab, "players");
    await page.keyboard.press("Escape");
    await page.fill("#comment", LONG_WORD);
    await tab.click("#resign");
    await tab.status("You lost");
    await inspect(tab, "resigned");
    await page.click("#done-dismiss");

    await tab.open(reviewed);
    await page.check("#shows-chances");
    await page.check("#shows-best-moves");
    await page.locator("#mistakes .move").nth(2).click();
    await tab.status("The numbers show");
    await page.locator(".candidate:not(.empty)").nth(2).waitFor();
    await inspect(tab, "mistake");
    await tab.click("#forward");
    await page.locator("#board .candidate").first().waitFor();
    await scrollTo(tab, "#analysis");
    await inspect(tab, "analysis");
    await page.uncheck("#shows-best-moves");
    await tab.click("#to-end");
    await tab.open("(;GM[1])", "go.sgf");
    await inspect(tab, "ending");
    await page.click("#failure-dismiss");

    await tab.openLibrary();
    await page.locator("#games .delete").last().click();
    await page.locator("#games .restore").waitFor();
    await inspect(tab, "library");
  });
}
