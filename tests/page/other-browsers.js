// A whole game against the bot and its review on the static board, in Firefox and in WebKit.
// scripts/checks/browsers.sh installs them, and runs this.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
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
    if (process.env.PICTURES) {
      const picture = Buffer.from(await call("/screenshot", undefined, "GET"), "base64");
      writeFileSync(`${process.env.PICTURES}/${name}.png`, picture);
    }
  });
}
