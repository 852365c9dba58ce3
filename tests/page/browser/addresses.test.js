// All games are in one place, however the board is started or its address typed.
// It needs the ports 7245 and 17245, and is skipped while a board is running.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { SITE, projectFile, startServer } from "../server.js";
import { EXAMPLE, browser, openTabIn, recordOf, skipFirstVisit } from "./support.js";

const HOME = "http://127.0.0.1:7245/";

test(
  "a second board, a spare port and localhost share one library",
  { skip: SITE },
  async (testContext) => {
    const stranger = createServer((socket) => socket.destroy()).listen(7245, "127.0.0.1");
    if (!(await once(stranger, "listening").catch(() => false))) return testContext.skip();
    const context = await browser.newContext();
    await context.addInitScript(skipFirstVisit);
    testContext.after(() => context.close());
    async function start(...more) {
      const server = await startServer(more, "");
      testContext.after(server.stop);
      return server;
    }
    const names = async (tab) =>
      (await tab.stored()).map(({ summary }) => summary.names.rail).sort();

    const away = await start();
    const early = await openTabIn(context, away.address);
    await early.open(recordOf(EXAMPLE, "PB[Spare]"));
    await Promise.all([away.stop(), new Promise((resolve) => stranger.close(resolve))]);

    const first = await start();
    // As an earlier release has left one there.
    await early.page.goto("http://localhost:7245/icon.svg");
    await early.page.evaluate(async (sgf) => {
      const [{ Database }, { newEntry }] = await Promise.all([
        import("/model/database.js"),
        import("/model/library.js"),
      ]);
      const summary = {
        names: { rail: "Localhost", road: "" },
        size: [10, 10],
        moves: 0,
        result: null,
      };
      await new Database().swap(newEntry({ sgf, summary }), null);
    }, recordOf([]));
    for (let visit = 0; visit < 2; visit++) {
      const tab = await openTabIn(context, "http://localhost:7245/");
      assert.deepEqual([tab.page.url(), await names(tab)], [HOME, ["Localhost", "Spare"]]);
    }

    const second = await start(projectFile("docs/pictures/across.sgf"));
    const tab = await openTabIn(context, second.address);
    assert(tab.page.url().startsWith(`${HOME}?server=`));
    assert.deepEqual(await names(tab), ["", "Localhost", "Spare"]);
    const moves = await tab.moves();

    // The second board takes the first one's place.
    await first.stop();
    while (!(await fetch(HOME).catch(() => false))) await tab.page.waitForTimeout(100);
    await tab.reload();
    assert.deepEqual([moves.length, await tab.moves()], [5, moves]);

    // A further board's tab outlives that board.
    const third = await start();
    const late = await openTabIn(context, third.address);
    await third.stop();
    await late.open(recordOf(EXAMPLE, "PB[Late]"));
    assert.deepEqual([late.page.url(), await late.moves()], [HOME, EXAMPLE]);
  },
);
