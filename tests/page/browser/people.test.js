// What a person meets: languages, clocks, slips of the finger, notices, and what is remembered.

import assert from "node:assert/strict";
import { EXAMPLE, UPRIGHT, WIDE, browserTest, intercept, recordOf } from "./support.js";

const FRENCH = { screen: { ...WIDE, locale: "fr-CA" } };

browserTest(
  "it speaks the browser's language, until the switch says otherwise",
  FRENCH,
  async (tab) => {
    const { page } = tab;
    await tab.open(
      recordOf(EXAMPLE, "SW[person]").replace("b2n]", "b2n]BM[1]RL[e1w-f1e]RC[10 -3.0 40 +1.0]"),
    );
    await tab.status("Rail a capturé 2 tuiles, soit 4 points");
    await page.locator("#road .hand .held").first().click();
    await page.mouse.move(...(await tab.pointIn("a1")));
    await tab.status("Pose impossible : a1 est dans le territoire de Rail");
    await tab.press("ArrowLeft");
    await tab.sees(
      "#mistake-text",
      /Erreur\s: Route a joué .* Il fallait jouer e1w-f1e \(40\s% de chances/,
    );
    await tab.open("(;GM[1])");
    await tab.sees("#failure", "ligne 1 : cette partie provient d’un autre jeu");
    assert.doesNotMatch(await page.innerText("main"), /\b(the|Road|move|undefined)\b/);

    await page.click("#language");
    await tab.sees("#mistake-text", "Better was e1w-f1e");
    await tab.reload();
    assert.deepEqual(
      [await page.getAttribute("html", "lang"), await page.textContent("#new")],
      ["en", "New game"],
    );
  },
);

browserTest(
  "a double tap or click removes nothing but what the first aimed at",
  {},
  async (tab) => {
    const { page } = tab;
    await tab.open(recordOf(EXAMPLE));
    await page.dblclick("#delete", { delay: 100 });
    await tab.isAt("4 / 4");
    // Wherever the dialog's buttons lie, Resign lies under them.
    for (const button of ["#new-dialog [data-closes]", "#start"]) {
      await tab.push("#new");
      await tab.fill("#new-dialog", { road: "person" });
      const { x, y } = await page.locator(button).boundingBox();
      await page
        .locator("#resign")
        .evaluate((resign, place) => Object.assign(resign.style, place), {
          position: "fixed",
          zIndex: 9,
          left: `${x}px`,
          top: `${y}px`,
        });
      await page.mouse.click(x + 9, y + 9);
      await page.locator("#new-dialog").waitFor({ state: "hidden" });
      await page.mouse.click(x + 9, y + 9, { clickCount: 2 });
      await tab.idle();
      assert(!(await page.isVisible("#again")));
    }
    await tab.click("#resign");
    await tab.status("resigned");
  },
);

browserTest("a ctrl-click only turns the tile", {}, async (tab) => {
  await tab.newGame();
  await tab.press("n");
  const [clientX, clientY] = await tab.pointIn("e5");
  for (const type of ["contextmenu", "click"]) {
    await tab.page.dispatchEvent("#board", type, { clientX, clientY, ctrlKey: true });
  }
  await tab.idle();
  assert.deepEqual([await tab.moves(), await tab.held()], [[], "a1e-a2e"]);
});

browserTest("a notice ends with its game, and refusals do not pile up", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE));
  await tab.click("#delete");
  for (const name of ["one.sgf", "two.sgf"]) await tab.open("(;GM[1])", name);
  await tab.sees("#failure-text", /^Cannot open two.sgf[^\n]*$/);
  await tab.page.click("#start-review", { trial: true });
  await tab.newGame();
  assert.equal(await tab.page.locator(".notice:visible").count(), 0);
});

browserTest("a game in which nobody has moved is not kept", {}, async (tab, { openTab }) => {
  await tab.open(recordOf(EXAMPLE));
  const other = await openTab();
  await other.newGame({ road: "level 1", first: "road", size: "7" });
  await other.isAt("1 / 1");
  await other.reload();
  await other.isAt("1 / 1");
  assert.equal((await other.stored()).length, 1);
  await Promise.all([tab.page.close(), other.page.close()]);
  assert.deepEqual(await (await openTab()).moves(), EXAMPLE);
});

browserTest(
  "it asks the browser to keep the library",
  { prepare: () => void ((navigator.storage ?? {}).persist = async () => (window.isAsked = true)) },
  async (tab) => {
    await tab.open(recordOf(EXAMPLE));
    assert(await tab.page.evaluate(() => window.isAsked));
  },
);

browserTest("two tabs that comment on one move keep both texts", {}, async (tab, { openTab }) => {
  await tab.open(recordOf(EXAMPLE, "PB[Shared]"));
  const other = await openTab();
  await other.openFromLibrary("Shared");
  const shows = (each, text) =>
    each.page.waitForFunction((text) => document.getElementById("comment").value === text, text);
  await other.page.focus("#comment");
  await tab.page.fill("#comment", "One");
  await shows(other, "One");

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(
    tab,
    ({ edit }) => edit?.text?.includes("late"),
    () => released,
  );
  await other.page.fill("#comment", "One, late");
  assert.match((await other.save()).text, /c1ns-d1e\]C\[One, late\]/);
  await tab.page.fill("#comment", "Two");
  await tab.click("#delete");
  release();
  await tab.isAt("4 / 4");
  await shows(tab, "One, late");
  await other.isAt("4 / 4");
});

browserTest(
  "the form remembers a box and a rating, and a name goes with its person",
  {},
  async (tab) => {
    const { page } = tab;
    await tab.newGame({ "rail-name": "Ann", road: "elo", "road-elo": "1234", tiles: "36 14" });
    await tab.newGame({ rail: "level 3", road: "person", tiles: "standard", first: "road" });
    await tab.newGame({ rail: "level 3", first: "road", tiles: "26", size: "7" });
    await tab.reload();
    assert.deepEqual(await page.locator(".name").allTextContents(), ["Level 3", "Ann"]);
    await page.click("#new");
    await page.click("#own-rules");
    assert.deepEqual(
      [
        await page.inputValue("[name=rail-tiles]"),
        await page.inputValue("#new-dialog [name=rail-elo]"),
      ],
      ["36 14", "1234"],
    );
    await page.locator("#tiles").evaluate((details) => (details.open = true));
    await tab.fill("#new-dialog", { size: "5" });
    await page.click("#keep-rules");
    await tab.sees("#keep-rules", "Kept");
    await page.keyboard.press("Escape");
    await page.click("#new");
    assert.equal(await page.inputValue("#size"), "7");
    await page.click("#own-rules");
    assert.equal(await page.inputValue("#size"), "5");
  },
);

browserTest(
  "by touch a best move shows its line, and then gives its tile",
  { screen: UPRIGHT },
  async (tab) => {
    const { page } = tab;
    await tab.open(recordOf(EXAMPLE.slice(0, 4)));
    let searches = 0;
    await intercept(tab, ({ kind }) => kind === "analyze" && searches++ > 0);
    await page.tap("#shows-best-moves");
    const row = page.locator("#candidates .candidate:not(.empty)").first();
    await row.tap();
    const move = await page.locator("#board .planned").first().getAttribute("data-move");
    await row.tap();
    assert.equal(await tab.held(), move);
  },
);

browserTest("a review can be of one side, whose accuracy stays", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE, "RU[size=4 tiles=36,26,135,13,25]"));
  await tab.page.selectOption("#review-side", "road");
  await tab.page.click("#start-review");
  await tab.sees("#accuracy", /^Accuracy: Road \d+%$/);
  await tab.reload();
  await tab.sees("#accuracy", /Road \d+%/);
  const marked = await tab.page.locator("#mistakes .move").allTextContents();
  assert(marked.length > 0 && marked.every((text) => text.includes("Road")), String(marked));
  assert.match((await tab.save()).text, /RA\[- [\d.]+\]/);
  await tab.press("Home");
  await tab.playFit(2);
  assert.deepEqual(await tab.page.locator("#mistakes .move").allTextContents(), marked);
});

browserTest(
  "rows and new records have the local date",
  { screen: { ...WIDE, timezoneId: "Pacific/Auckland" } },
  async (tab) => {
    await tab.page.clock.setFixedTime(new Date("2026-03-01T20:00Z"));
    await tab.newGame();
    await tab.playFit();
    assert.match((await tab.games())[0], /2026-03-02 09:00$/);
    assert.match((await tab.save()).text, /DT\[2026-03-02\]/);
  },
);
