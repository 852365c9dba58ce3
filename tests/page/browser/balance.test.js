import assert from "node:assert/strict";
import { browserTest, recordOf } from "./support.js";

const scores = async ({ page }) =>
  (await page.locator(".heading > .score .penalty").allTextContents()).map(Number);

browserTest("a fair start is an even opening, and another one each time", {}, async (tab) => {
  await tab.newGame({ balance: "fair", clock: "1+0" });
  const openings = new Set();
  for (let game = 0; game < 3; game++) {
    await tab.isAt("2 / 2");
    openings.add((await tab.moves()).join());
    await tab.click("#resign");
    await tab.click("#again");
  }
  assert.ok(openings.size > 1);
  const { text } = await tab.save();
  assert.equal(text.match(/DL\[\]/g).length, 2);
  assert.doesNotMatch(text, /penalty=/);
  await tab.newGame({ size: "6", balance: "fair" });
  await tab.isAt("2 / 2");
});

browserTest("a handicap follows the levels, and other rules take numbers", {}, async (tab) => {
  const { page } = tab;
  await tab.newGame({ road: "level 9", balance: "handicap", "rail-level": "0" });
  assert.deepEqual(await scores(tab), [84, 84 + 83]);
  await tab.newGame({ road: "level 6", balance: "handicap", "rail-level": "1378" });
  assert.deepEqual(await scores(tab), [84, 84 + 16]);

  await tab.reload();
  await tab.push("#new");
  await tab.sees("#balance-note", "Road starts with 16 more");
  for (const [fields, refusal] of [
    [{ size: "6" }, "A handicap is known"],
    [{ balance: "typed", "rail-penalty": "201" }, "from 0 to 200"],
  ]) {
    await tab.fill("#new-dialog", fields);
    await page.click("#start");
    await tab.sees("#new-error", refusal);
  }
  await tab.fill("#new-dialog", { "rail-penalty": " 12", "road-penalty": "" });
  await tab.submit("#new-dialog", "#start");
  assert.deepEqual(await scores(tab), [96, 84]);
});

browserTest("a handicap goes with its person to the other side", {}, async (tab) => {
  await tab.newGame({ road: "elo 950", balance: "handicap", "rail-level": "800" });
  await tab.newGame({ rail: "elo 950", road: "person", first: "road" });
  assert.deepEqual(await scores(tab), [84 + 8, 84]);
  await tab.newGame({ rail: "elo 950", balance: "typed", "rail-penalty": "5", first: "road" });
  await tab.push("#new");
  await tab.page.click("#standard-rules");
  await tab.fill("#new-dialog", { rail: "person", road: "level 3", first: "rail" });
  await tab.submit("#new-dialog", "#start");
  assert.deepEqual(await scores(tab), [84, 84 + 5]);
});

browserTest("a rematch of a file keeps the penalty with the first move", {}, async (tab) => {
  await tab.open(recordOf(["a3w-b3e"], "RU[rail_penalty=7]RE[W+R]"));
  for (let game = 0; game < 6; game++) {
    await tab.click("#again");
    await tab.status("Rail starts");
    assert.deepEqual(await scores(tab), [84 + 7, 84]);
    await tab.click("#resign");
  }
});

browserTest("a win leads to the next step of the ladder", {}, async (tab) => {
  await tab.open(recordOf(["a3w-b3e"], "SW[level 3]RE[B+R]"));
  await tab.status("Next step: Elo 650.");
  await tab.push("#new");
  await tab.page.click("#suggestion:has-text('Elo 650')");
  await tab.submit("#new-dialog", "#start");
  assert.equal(await tab.page.textContent("#road .name"), "Elo 650");
});
