// A whole game against the bot, its review, the menu and a game by link on the static board, in Firefox and in WebKit.
// scripts/checks/browsers.sh installs them, and runs this.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { browser as chromium, openTabIn } from "./browser/support.js";
import { serveFolder } from "./file-server.js";

const PORT = 4455;
const ENTER = "\ue007";
const firefox = (prefs) => [
  ["geckodriver", "--port", `${PORT}`],
  { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", args: ["-headless"], prefs } },
];
const BROWSERS = {
  Firefox: firefox({}),
  "Firefox with cookies blocked": firefox({ "network.cookie.cookieBehavior": 2 }),
  WebKit: [["WebKitWebDriver", `--port=${PORT}`], {}],
};

async function webDriver(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${PORT}/session${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert(response.ok, JSON.stringify(value));
  return value;
}

for (const [name, [[driver, ...flags], alwaysMatch]] of Object.entries(BROWSERS)) {
  test(name, { timeout: 900_000 }, async (testContext) => {
    const server = await serveFolder(process.env.SITE);
    const child = spawn(driver, flags, { stdio: "ignore" });
    while (!(await fetch(`http://127.0.0.1:${PORT}/status`).catch(() => false))) await sleep(100);
    const { sessionId } = await webDriver("", { capabilities: { alwaysMatch } });
    const call = (path, body, method) => webDriver(`/${sessionId}${path}`, body, method);
    testContext.after(() =>
      call("", undefined, "DELETE").finally(() => (child.kill(), server.stop())),
    );

    const run = (script, ...args) => call("/execute/sync", { script, args });
    const textOf = (id) => run("return document.getElementById(arguments[0]).textContent", id);
    async function waitFor(id, pattern) {
      while (!pattern.test(await textOf(id))) {
        assert.equal(await textOf("failure-text"), "");
        await sleep(100);
      }
    }
    async function click(value) {
      const [element] = Object.values(await call("/element", { using: "css selector", value }));
      await call(`/element/${element}/click`, {});
    }
    function press(...keys) {
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    }

    await call("/window/rect", { width: 1280, height: 900 });
    await call("/url", { url: server.address });
    await waitFor("rules-in-force", /board/);
    await click("#rules-close");
    // The best moves' searches are stopped by each move.
    await press("b");
    for (;;) {
      await waitFor("status", /Your move|You won|You lost|Game over/);
      if (!/Your move/.test(await textOf("status"))) break;
      const before = await textOf("move-number");
      await press("n", ENTER);
      await waitFor("move-number", new RegExp(`^(?!${before})`));
    }
    await click("#start-review");
    await waitFor("accuracy", /Rail \d+% · Road \d+%/);
    testContext.diagnostic(
      `${await textOf("move-number")}: ${await textOf("status")} ${await textOf("accuracy")}`,
    );

    await call("/window/rect", { width: 500, height: 900 });
    async function choose(entry) {
      await run("scrollTo(0, 0)");
      await click("#menu");
      assert(
        await run(
          "const nav = document.querySelector('nav'); return nav.scrollWidth <= nav.clientWidth",
        ),
      );
      await click(entry);
    }
    async function linkAfterMove() {
      await waitFor("status", /Your move/);
      await press("n", ENTER);
      await waitFor("status", /send this link/);
      await click("#send-move");
      while (!(await run("return document.getElementById('share-dialog').open"))) await sleep(100);
      await click("#share-dialog [data-closes]");
      return run("return document.getElementById('link').value");
    }
    await choose("#new");
    for (const option of ["[name=road] [value=far]", "#first [value=rail]"])
      await click(`#new-dialog ${option}`);
    await click("#start");
    const sent = await linkAfterMove();
    const opponent = await openTabIn(await chromium.newContext(), sent);
    await opponent.page.click("#rules-close");
    await opponent.playFit();
    await run("location.hash = arguments[0]", new URL(await opponent.link()).hash);
    await opponent.follow(await linkAfterMove(), "Added to your copy: 1 move");
    await run("location.hash = arguments[0]", new URL(sent).hash);
    await waitFor("done-text", /This link is old/);
    assert.equal(await textOf("move-number"), "3 / 3");
    await choose("#library");
    if (process.env.PICTURES) {
      const picture = Buffer.from(await call("/screenshot", undefined, "GET"), "base64");
      writeFileSync(`${process.env.PICTURES}/${name}.png`, picture);
    }
  });
}
