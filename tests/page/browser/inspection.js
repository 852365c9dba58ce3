// Whether a screen fits and is accessible. PICTURES may name a folder for screenshots.

import assert from "node:assert/strict";
import axe from "axe-core";

/** Runs in the page. */
function smallTargets() {
  const targets = document.querySelectorAll(
    "button, select, summary, input:not([type=checkbox]), label:has(> [type=checkbox])",
  );
  const isSmall = (target) => Math.min(target.offsetWidth, target.offsetHeight) < 44;
  return [...targets]
    .filter((target) => target.checkVisibility() && isSmall(target))
    .map((target) => target.outerHTML);
}

/** Runs in the page. */
export function overflowingBoxes(width) {
  const boxes = document.querySelectorAll(
    "html, dialog[open], dialog[open] .body, .player, .panel, .heading, .toolbar, nav, nav button, #left, #right",
  );
  const tooWide = [...boxes].filter(
    (box) => box.scrollWidth > Math.min(box.clientWidth + 1, width),
  );
  return tooWide.map((box) => box.id || box.className || box.tagName);
}

export async function inspect({ page }, name) {
  const { width } = page.viewportSize();
  if (process.env.PICTURES) {
    const path = `${process.env.PICTURES}/${width}-${await page.getAttribute("html", "lang")}-${name}.png`;
    await page.screenshot({ path, animations: "disabled" });
  }
  assert.deepEqual(await page.evaluate(overflowingBoxes, width), [], name);
  if (width < 1100) assert.deepEqual(await page.evaluate(smallTargets), [], name);

  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const serious = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
  assert.deepEqual(serious, [], name);
}

export async function assertInView({ page }, selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const isInside =
      box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert(isInside, `${selector} is at ${JSON.stringify(box)}`);
  }
}
