// What only the static board does. SITE names its folder.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serveFolder } from "../file-server.js";
import { SITE } from "../server.js";
import { browser, openTabIn, skipFirstVisit } from "./support.js";

test(
  "offline it plays and reviews, and a new version keeps the game",
  { skip: !SITE },
  async (testContext) => {
    const folder = mkdtempSync(join(tmpdir(), "site-"));
    cpSync(SITE, folder, { recursive: true });
    let server = await serveFolder(folder);
    const context = await browser.newContext();
    testContext.after(() => (server.stop(), rmSync(folder, { recursive: true }), context.close()));
    await context.addInitScript(skipFirstVisit);
    const tab = await openTabIn(context, server.address);
    const { page } = tab;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const tools = await context.newCDPSession(page);
    assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);

    const cached = () => page.evaluate(async () => Boolean(await caches.match("./")));
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await tab.reload();
    while (!(await cached()));

    server.stop();
    await context.setOffline(true);
    await tab.reload();
    await tab.newGame({ road: "level 5", size: process.env.SIZE ?? "4" });
    for (;;) {
      await tab.status(/Your move|You won|You lost|Game over/);
      if (await page.isVisible("#again")) break;
      await tab.playFit();
    }
    await page.click("#start-review");
    await page.locator("#accuracy:not(:empty)").waitFor({ timeout: 300_000 });
    const moves = await tab.moves();

    execSync(
      "mv assets next && sed -i 's/v-[0-9a-f]\\{12\\}/v-next/; s|assets/|next/|g' index.html service-worker.js",
      { cwd: folder },
    );
    server = await serveFolder(folder, { port: new URL(server.address).port });
    await context.setOffline(false);
    await page.evaluate(async () => {
      const replaced = new Promise(
        (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });
    server.stop();
    // The open page's files are gone from the host and from the cache.
    await tab.push("#puzzles");
    await tab.submit("#puzzle-dialog", "#start-puzzle");
    await tab.openFromLibrary("Level 5");
    await tab.reload();
    assert.match(await page.getAttribute("script", "src"), /^\.\/next\//);
    assert.deepEqual(
      [await tab.moves(), await page.evaluate(async () => (await caches.keys()).length)],
      [moves, 1],
    );
  },
);
