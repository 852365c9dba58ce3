import assert from "node:assert/strict";
import { browserTest } from "./support.js";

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
  await tab.newGame({ road: "level 9", balance: "handicap", "rail-level": "1" });
  assert.deepEqual(await scores(tab), [84, 84 + 83]);
  await tab.newGame({ road: "level 6", balance: "handicap", "rail-level": "4" });
  assert.deepEqual(await scores(tab), [84, 84 + 15]);

  await tab.reload();
  await tab.push("#new");
  await tab.sees("#balance-note", "Road starts with 15 more");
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
