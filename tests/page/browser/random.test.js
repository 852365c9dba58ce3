// Two tabs do random things, and no move that was shown as played and not deleted may be lost. Nor
// may a comment or a mark be, when a file or a link brings another state of a game.
// SEED and ACTIONS choose another run. The actions are seeded; the timing and the bot are not.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { browserTest, recordOf } from "./support.js";

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.ACTIONS ?? 2000);
const ACTIONS_BETWEEN_CHECKS = 20;

/** A linear congruential generator, with the constants of Numerical Recipes. */
function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Each property with its line, such as "rail a1w-b1e c1w-d1e", read without the product's help. */
function* propertiesOf(sgf) {
  const forks = [];
  let line = "";
  for (const [token, name, value] of sgf.matchAll(/[()]|([A-Z]+)\[((?:[^\]\\]|\\.)*)\]/gs)) {
    if (token === "(") forks.push(line);
    if (token === ")") line = forks.pop();
    if (name === "B" || name === "W")
      line = `${line || (name === "B" ? "rail" : "road")} ${value || "pass"}`;
    if (name) yield [line, name, value];
  }
}

const linesOf = (sgf) => new Set([...propertiesOf(sgf)].map(([line]) => line));

/** The text of each comment and mark, by its line and its property. */
function notesOf(sgf) {
  const notes = new Map();
  for (const [line, name, value] of propertiesOf(sgf)) {
    if (name === "C" || name === "TE") notes.set(`${line} ${name}`, value);
  }
  return notes;
}

/** What was typed into a comment, as a record spells it. "Note 18" does not hold "Note 1". */
const piecesOf = (comment) =>
  comment.match(/Note \d+|good|a \\\] b|\(;B\[a1w-b1e\\\]\)|\\\\|./g) ?? [];

/**
 * Here people only ever add to a comment. A merge may put more between its pieces: another writer's
 * text, or a later state of this one, where an older file has brought back a deleted line.
 */
function holds(comment, earlier) {
  const pieces = piecesOf(comment);
  let from = 0;
  return piecesOf(earlier).every((piece) => (from = pieces.indexOf(piece, from) + 1) > 0);
}

/** The game and the line that a tab shows, once it is idle. */
const shown = ({ page }) =>
  page.evaluate(async () => {
    while (document.getElementById("board").ariaBusy !== "false") {
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    return JSON.parse(sessionStorage["railroad-tab-1"]);
  });

/** Presses a button, and gives what the tab showed at that very moment. */
const push = ({ page }, id) =>
  page.evaluate((id) => {
    const before = JSON.parse(sessionStorage["railroad-tab-1"]);
    document.getElementById(id).click();
    return before;
  }, id);

/** Runs in the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

browserTest(
  `${ACTIONS} random actions lose nothing`,
  {},
  async (first, { openTab, testContext }) => {
    const below = seeded(SEED);
    const oneOf = (choices) => choices[below(choices.length)];
    await first.newGame({ size: "6" });
    const tabs = [first, await openTab()];
    /** For each game, the lines that must be in it. */
    const expected = new Map();
    /** For each tab, the lines that its last deletion removed. */
    const deleted = new Map();
    const counts = { moves: 0, deletions: 0, reloads: 0, merges: 0 };
    const linesIn = (game) => expected.get(game) ?? expected.set(game, new Set()).get(game);

    async function play(tab) {
      const before = await shown(tab);
      await tab.page.keyboard.press(oneOf(["n", "]", "["]));
      await tab.page.keyboard.press("Enter");
      const after = await shown(tab);
      if (after.key.length <= before.key.length) return;
      linesIn(after.game).add(after.key);
      counts.moves++;
    }

    async function deleteLine(tab) {
      await push(tab, "done-dismiss");
      const { game, key } = await push(tab, "delete");
      await shown(tab);
      deleted.delete(tab);
      if (!(await tab.page.isVisible("#done"))) return;
      const lines = [...linesIn(game)].filter((line) => `${line} `.startsWith(`${key} `));
      for (const line of lines) linesIn(game).delete(line);
      deleted.set(tab, lines);
      counts.deletions++;
    }

    async function takeBack(tab) {
      // The offer ends when another game is shown.
      await shown(tab);
      if (!(await tab.page.isVisible("#take-back"))) return deleted.delete(tab);
      await push(tab, "take-back");
      const { game } = await shown(tab);
      for (const line of deleted.get(tab) ?? []) linesIn(game).add(line);
      deleted.delete(tab);
    }

    async function resign(tab) {
      await push(tab, "done-dismiss");
      deleted.delete(tab);
      await push(tab, "resign");
    }

    async function reloadAmidMove(tab) {
      await tab.page.keyboard.press("n");
      await tab.page.keyboard.press("Enter");
      await tab.reload();
      deleted.delete(tab);
      counts.reloads++;
    }

    async function joinOtherTab(tab) {
      const { game } = await shown(tabs.find((other) => other !== tab));
      await useLibrary(tab, `[data-game="${game}"] button.game`);
    }

    async function useLibrary({ page }, selector) {
      await page.dispatchEvent("#library", "click");
      await page.locator("#games li").first().waitFor();
      const buttons = page.locator(`#games ${selector}`);
      const count = await buttons.count();
      const index = below(count);
      if (count > 0) await buttons.nth(index).dispatchEvent("click");
      if (count === 0 || selector === ".delete") await page.keyboard.press("Escape");
      await page.locator("#library-dialog").waitFor({ state: "hidden" });
    }

    async function comment({ page }) {
      await page.focus("#comment");
      await page.keyboard.insertText(oneOf(["good", "a ] b", "(;B[a1w-b1e])", "\\"]));
      await page.keyboard.press("Escape");
    }

    /** Earlier states of games, each with its link. */
    const saves = [];
    const textOf = async (tab, game) => (await tab.stored()).find(({ id }) => id === game)?.sgf;

    async function save(tab) {
      const { game, key } = await shown(tab);
      const sgf = await textOf(tab, game);
      if (sgf) saves.push({ game, key, sgf });
    }

    /** Half of them have been marked and commented on in another program. */
    async function bringBack(tab) {
      if (saves.length === 0) return;
      const { game, key, sgf: saved } = oneOf(saves);
      const note = `Note ${counts.merges++}`;
      const sgf = below(2)
        ? saved
        : saved.replace(/(;[BW]\[[\w-]*\](RT\[[-\d]+\])?)(?=\s*[;()])/, `$1TE[1]C[${note}]`);
      for (const each of tabs) {
        while ((await shown(each)).comments?.length > 0);
      }
      const before = await textOf(tab, game);
      const link = `#game1=${deflateSync(JSON.stringify([game, key, sgf])).toString("base64url")}`;
      if (below(2)) await tab.open(sgf);
      else await tab.page.evaluate(paste, `Look: ${link}`);
      const after = await textOf(tab, (await shown(tab)).game);
      const [own, kept] = [notesOf(before), notesOf(after)];
      assert.deepEqual(
        [...linesOf(before)].filter((line) => !linesOf(after).has(line)),
        [],
      );
      for (const [place, text] of own) {
        assert(holds(kept.get(place) ?? "", text), `${place}: ${text} in ${after}`);
      }
      assert(sgf === saved || (after.includes(note) && after.includes("TE[1]")), `${sgf} ${after}`);
    }

    const keys = [
      "ArrowLeft",
      "ArrowLeft",
      "ArrowRight",
      "ArrowUp",
      "ArrowDown",
      "Home",
      "End",
      "u",
    ];
    const weighted = [
      [130, play],
      [20, () => Promise.all(tabs.map(play))],
      [140, (tab) => tab.page.keyboard.press(oneOf(keys))],
      [16, (tab) => tab.page.mouse.click(330 + below(930), 120 + below(440))],
      [14, (tab) => push(tab, "promote")],
      [14, deleteLine],
      [10, takeBack],
      [14, comment],
      [20, save],
      [20, bringBack],
      [3, resign],
      [4, reloadAmidMove],
      [6, joinOtherTab],
      [3, (tab) => useLibrary(tab, "button.game")],
      [1, (tab) => useLibrary(tab, ".delete")],
      [1, (tab) => tab.open(recordOf(["a3w-b3e"], `SZ[5]SW[${oneOf(["level 1", "person"])}]`))],
      [1, (tab) => push(tab, "again")],
      [1, (tab) => tab.newGame({ size: `${4 + below(4)}`, road: oneOf(["person", "level 2"]) })],
    ];
    const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

    for (let count = 1; count <= ACTIONS; count++) {
      await oneOf(actions)(oneOf(tabs));
      if (count % ACTIONS_BETWEEN_CHECKS !== 0) continue;
      const stored = new Map((await first.stored()).map(({ id, sgf }) => [id, linesOf(sgf)]));
      for (const [game, lines] of expected) {
        const lost = [...lines].filter((line) => !stored.get(game)?.has(line));
        assert.deepEqual(lost, [], `after ${count} actions with seed ${SEED}`);
      }
    }
    testContext.diagnostic(`${JSON.stringify(counts)} in ${expected.size} games`);
    assert(
      counts.moves > ACTIONS / 10 &&
        counts.deletions > ACTIONS / 100 &&
        counts.reloads > 0 &&
        counts.merges > 0,
    );
  },
);
