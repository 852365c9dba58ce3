// Playing by mouse, touch and keyboard, and the dialogs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { RAILROAD } from "../server.js";
import { EXAMPLE, SIDEWAYS, UPRIGHT, WIDE, browserTest, intercept, recordOf } from "./support.js";

const RIGHT = [0.2, 0];
const UP = [0, 0.2];

for (const screen of [WIDE, UPRIGHT]) {
  browserTest(
    `the rules' example by ${screen.hasTouch ? "touch" : "mouse"}`,
    { screen },
    async (tab) => {
      const { page } = tab;
      await tab.newGame();
      /** Holds a tile over a cell, and gives what places it. */
      async function hold(tile, turns, cell, towards) {
        await page.click(`.to-move [aria-label="Tile ${tile}"]`);
        for (let turn = 0; turn < turns; turn++) await page.click("#turn");
        const point = await tab.pointIn(cell, towards);
        await (screen.hasTouch ? page.touchscreen.tap(...point) : page.mouse.move(...point));
        return async () => {
          await (screen.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
          await page.locator("#board .ghost").waitFor({ state: "detached" });
          await tab.idle();
        };
      }
      const lay = async (...how) => (await hold(...how))();
      await lay("36", 0, "a3", RIGHT);
      await lay("13", 0, "a1", RIGHT);
      await lay("26", 3, "c2", UP);
      await hold("25", 0, "g7", RIGHT);
      await tab.status("Not here: no track end");
      await tab.reload();
      await lay("25", 0, "a2", RIGHT);
      const place = await hold("135", 0, "c1", RIGHT);
      await tab.status("c1ns-d1e captures 2 tiles and encloses 4 cells");
      assert.equal(await page.locator("#board .gain").count(), 4);
      assert.equal(await page.locator("#board .cross").count(), 2);
      await place();
      assert.deepEqual(await tab.moves(), EXAMPLE);
      assert.deepEqual(await page.locator(".heading > .score .penalty").allTextContents(), [
        "77",
        "84",
      ]);
      assert.equal(await page.locator("#road .lost").count(), 2);
    },
  );
}

browserTest(
  "a whole game by keyboard, from the first visit",
  { isFirstVisit: true },
  async (tab) => {
    const { page } = tab;
    await page.locator("#rules-dialog").waitFor();
    await page.keyboard.press("Enter");
    await tab.newGame({ road: "level 5", first: "road", size: "6" });
    for (;;) {
      await tab.status(/Your move|You won|You lost|Game over/);
      if (await page.isVisible("#again")) break;
      await tab.playFit();
    }
    const { path } = await tab.save();
    const replies = execFileSync(RAILROAD, { input: `loadsgf ${path}\nfinal_score\n` });
    const [, winner, points] = /= ([BW])\+(\d+)/.exec(replies);
    const verdict = winner === "B" ? "You won! Rail" : "You lost. Road";
    await tab.status(`${verdict} wins by ${points} point`);
    assert.doesNotMatch(await page.textContent("body"), /margin|playout/i);
  },
);

browserTest("the hint stays when the mouse moves, and is all over its tile", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE.slice(0, 4)));
  await tab.page.click("#hint");
  await tab.status("Hint: ");
  const hint = await tab.held();
  for (const [cell] of hint.matchAll(/[a-k]\d+/g)) {
    for (const corner of [
      [-0.45, -0.45],
      [0.45, 0.45],
    ]) {
      await tab.page.mouse.move(...(await tab.pointIn(cell, corner)));
      assert.equal(await tab.held(), hint);
    }
  }
  await tab.page.mouse.move(...(await tab.pointIn("j9")), { steps: 3 });
  await tab.status("Not here");
  await tab.page.locator("#board .hinted").waitFor();
  await tab.page.hover("#hint");
  await tab.click("#place");
  assert.equal((await tab.moves()).at(-1), hint);
});

browserTest("a click outside the board places nothing", {}, async (tab) => {
  await tab.newGame({ size: "3x8" });
  await tab.page.click('#rail [aria-label="Tile 36"]');
  for (const outwards of [
    [-0.7, 0],
    [0, -0.7],
    [-2, 0],
  ]) {
    await tab.page.mouse.move(...(await tab.pointIn("a1")));
    await tab.page.mouse.click(...(await tab.pointIn("a1", outwards)));
    await tab.idle();
  }
  assert.deepEqual(await tab.moves(), []);
});

browserTest("by touch, Turn finds the fit of every arrow", { screen: UPRIGHT }, async (tab) => {
  const { page } = tab;
  await tab.open(recordOf(["e5nsw-f5nes", "a1n-b1e"]));
  const tile = page.locator('#rail [aria-label="Tile 12"]');
  await tile.tap();
  await page.locator("#board .fit.turned").first().waitFor();
  const arrows = await page
    .locator("#board .fit.turned")
    .evaluateAll((dots) => dots.map((dot) => dot.dataset.dot));
  assert(arrows.length > 0);
  for (const cell of arrows) {
    await tab.press("Escape");
    await tile.tap();
    await page.touchscreen.tap(...(await tab.pointIn(cell)));
    await page.locator("#board .ghost.refused").waitFor();
    await page.tap("#turn");
    await page.locator(`#board .ghost:not(.refused)[data-move*="${cell}"]`).waitFor();
  }
});

browserTest("the tile in hand is drawn while a slow answer is on its way", {}, async (tab) => {
  const { page } = tab;
  await tab.newGame();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(
    tab,
    ({ kind }) => kind === "edit",
    () => released,
  );
  await page.evaluate(() => {
    for (const key of ["n", "Enter"]) {
      const event = new KeyboardEvent("keydown", { key, bubbles: true });
      document.getElementById("board").dispatchEvent(event);
    }
  });
  const move = await page.getAttribute("#board .ghost", "data-move");
  assert.deepEqual(await tab.moves(), []);
  release();
  await tab.isAt("1 / 1");
  assert.deepEqual(await tab.moves(), [move]);
});

browserTest("turning shows in the hand", {}, async (tab) => {
  await tab.newGame();
  const tile = tab.page.locator('#rail [aria-label="Tile 13"]');
  await tile.click();
  await tab.press("r");
  const { width, height } = await tile.locator("svg").boundingBox();
  assert(height > 1.5 * width);
});

for (const screen of [WIDE, UPRIGHT, SIDEWAYS]) {
  browserTest(
    `the step buttons hold still at ${screen.viewport.width} pixels`,
    { screen },
    async (tab) => {
      const long = "A long comment. ".repeat(60);
      const root = `PB[${long}]RU[rail_tiles=36,26,135]RE[W+R]`;
      await tab.open(recordOf(EXAMPLE, root).replace("c3w]", `c3w]BM[1]C[${long}]`));
      await tab.page.locator("#back").scrollIntoViewIfNeeded();
      const box = await tab.page.locator("#back").boundingBox();
      for (let number = 4; number >= 0; number--) {
        await tab.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
        await tab.isAt(`${number} / 5`);
        assert.deepEqual(await tab.page.locator("#back").boundingBox(), box);
      }
    },
  );
}

browserTest("the arrows always step, and with Shift move the tile", {}, async (tab) => {
  const { page } = tab;
  await tab.open(recordOf(EXAMPLE));
  await tab.press("n");
  const before = await tab.held();
  await tab.press("Shift+ArrowUp");
  assert.notEqual(await tab.held(), before);
  await tab.press("ArrowLeft");
  await tab.isAt("4 / 5");
  for (const selector of ["#to-start", "#shows-chances", "#moves .move >> nth=0"]) {
    await tab.click(selector);
    await tab.press("End");
    await Promise.all([page.keyboard.press("ArrowLeft"), page.keyboard.press("ArrowLeft")]);
    await tab.isAt("3 / 5");
  }
});

browserTest("brackets pick a tile when they are typed with AltGr", {}, async (tab) => {
  await tab.newGame();
  await tab.press("Control+Alt+]");
  await tab.press("Control+Alt+]");
  assert.equal(await tab.page.getAttribute("#rail [aria-pressed=true]", "aria-label"), "Tile 13");
});

browserTest("Escape closes each dialog, and the keys then play", {}, async (tab) => {
  await tab.newGame();
  for (const [index, opener] of ["#new", "#library", "#rules", "#rail .seat"].entries()) {
    await tab.press("n");
    await tab.page.click(opener);
    if (opener === "#library") await tab.page.fill("#search", "text");
    await tab.page.keyboard.press("Escape");
    await tab.press("Enter");
    await tab.isAt(`${index + 1} / ${index + 1}`);
    assert.equal(await tab.page.locator("dialog[open]").count(), 0);
  }
});

browserTest(
  "the form takes sizes and tiles as people give them, and remembers",
  {},
  async (tab) => {
    const { page } = tab;
    await tab.newGame({ size: "standard", tiles: "Standard" });
    assert.equal(await page.locator("#board [data-cell]").count(), 100);
    assert.equal(await page.locator("#rail .hand button").count(), 25);

    await page.click("#new");
    await tab.fill("#new-dialog", { size: "12", connect: "own", edges: "adjacent" });
    await page.click("#start");
    await tab.sees("#new-error", "must be 3 to 10");
    await page.fill("#size", "6 x 8");
    await page.click("#rail-tiles .none");
    for (const tile of ["36", "36", "14", "1"])
      await page.click(`#rail-tiles [data-tile="${tile}"]`);
    await page.click('#rail-tiles [aria-label="One fewer of tile 1"]');
    await page.uncheck("#same-tiles");
    await page.click('#road-tiles [data-tile="123456"]');
    await tab.submit("#new-dialog", "#start");
    const rules =
      "size=6x8 connect=own edges=adjacent rail_tiles=14,36,36 road_tiles=14,36,36,123456";
    assert((await tab.save()).text.includes(rules));

    await page.click("#rules");
    await tab.sees(
      "#rules-dialog",
      /6×8, and Rail has 3 tiles and Road 4.*your own tiles.*wins nothing/s,
    );
    await tab.reload();
    await page.click("#new");
    await tab.submit("#new-dialog", "#start");
    assert((await tab.save()).text.includes(rules));
  },
);

browserTest(
  "--rules gives a new game its defaults",
  { serverArguments: ["--rules", "size=5x4 tiles=36,14 first=rail"] },
  async (tab) => {
    await tab.status("Rail starts");
    assert.equal(await tab.page.locator("#board [data-cell]").count(), 20);
    await tab.page.click("#new");
    assert.equal(await tab.page.inputValue("#size"), "5 x 4");
    await tab.sees("#tiles-summary", "2 for each player");
  },
);
