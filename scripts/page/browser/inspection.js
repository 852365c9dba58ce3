// Whether a screen fits and is accessible. PICTURES may name a folder for screenshots.

import assert from "node:assert/strict";
import axe from "axe-core";

export async function inspect({ page }, name) {
  const { width } = page.viewportSize();
  if (process.env.PICTURES) {
    const path = `${process.env.PICTURES}/${width}-${name}.png`;
    await page.screenshot({ path, animations: "disabled" });
  }
  const overflowing = await page.evaluate((width) => {
    const boxes = document.querySelectorAll(
      "html, dialog[open], dialog[open] .body, .player, .panel, .toolbar, nav",
    );
    const tooWide = [...boxes].filter(
      (box) => box.scrollWidth > Math.min(box.clientWidth + 1, width),
    );
    return tooWide.map((box) => box.id || box.className || box.tagName);
  }, width);
  assert.deepEqual(overflowing, [], name);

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
