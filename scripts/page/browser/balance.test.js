import assert from "node:assert/strict";
import { browserTest } from "./support.js";

const scores = async ({ page }) =>
  (await page.locator(".heading > .score .penalty").allTextContents()).map(Number);

browserTest("a fair start goes to whoever wins the toss, each time", {}, async (tab) => {
  await tab.newGame({ first: "toss", balance: "fair" });
  for (const [random, starter, expected] of [
    [0.9, "Road", [84, 88]],
    [0.1, "Rail", [88, 84]],
  ]) {
    await tab.page.evaluate((random) => void (Math.random = () => random), random);
    await tab.click("#resign");
    await tab.click("#again");
    await tab.status(`${starter} starts`);
    assert.deepEqual(await scores(tab), expected);
  }
  assert.match((await tab.save()).text, /RU\[[^\]]* rail_penalty=4 /);
  await tab.push("#rules");
  await tab.sees("#rules-in-force", "Rail starts with 4 more penalty points.");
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
    [{ balance: "fair" }, "A fair start is known"],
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
