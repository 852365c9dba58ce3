import assert from "node:assert/strict";
import { browserTest } from "./support.js";

/** In whole minutes, since the real time runs too. */
const minutes = async ({ page }) =>
  (await page.locator(".heading > .score .time").allTextContents()).map(parseFloat);

async function startGame(tab, clock) {
  await tab.page.clock.install();
  await tab.reload();
  await tab.newGame({ clock, "rail-name": "Ann" });
}

browserTest("clocks count, gain, pause, outlast a reload, and end a game", {}, async (tab) => {
  const { page } = tab;
  await startGame(tab, "10 + 30");
  await page.clock.fastForward("05:00");
  await tab.playFit();
  await page.clock.fastForward("03:05");
  await tab.reload();
  assert.deepEqual(await minutes(tab), [10, 6]);
  await page.click("#resume");
  await page.clock.fastForward("30:00");
  await tab.playFit();
  assert.deepEqual(await minutes(tab), [10, 7]);
  await tab.press("Home");
  await page.clock.fastForward("11:00");
  await tab.status("Road wins: Rail ran out of time");
  assert.match(
    (await tab.save()).text,
    /RE\[W\+T\].*TM\[600\]OT\[30 fischer\].*BL\[630\].*WL\[4\d\d/s,
  );
});

browserTest("no way back gives time, and the clock follows the play", {}, async (tab) => {
  const wait = (time) => tab.page.clock.fastForward(time);
  await startGame(tab, "20 + 60");
  await tab.playFit();
  await wait("03:10");
  await tab.playFit();
  await wait("05:10");
  assert.deepEqual(await minutes(tab), [15, 17]);
  await tab.press("u");
  await wait("02:00");
  await tab.playFit(2);
  assert.deepEqual(await minutes(tab), [15, 15]);

  await tab.press("ArrowLeft");
  await tab.playFit(3);
  await tab.playFit();
  await wait("04:00");
  assert.deepEqual(await minutes(tab), [16, 11]);
  await tab.newGame({ "rail-name": "Eve" });
  await tab.playFit();
  await tab.openFromLibrary("Ann");
  assert.deepEqual(await minutes(tab), [16, 11]);
});
