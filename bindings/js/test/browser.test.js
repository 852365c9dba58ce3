import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { inCheckout, program } from "./support.js";

const { launchChromium } = await import(inCheckout("tests/page/chromium.js"));
const { serveFolder } = await import(inCheckout("tests/page/file-server.js"));
const browser = await launchChromium();
after(() => browser.close());

/** Runs a function of the package in a page, which comes with these headers. */
async function inPage(headers, work) {
  const server = await serveFolder("node_modules/railroad-engine", { headers });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.address}package.json`);
    return await page.evaluate(work, await page.evaluateHandle(() => import("./lib/browser.js")));
  } finally {
    server.stop();
  }
}

const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

for (const [name, headers] of Object.entries({ plain: {}, isolated: ISOLATED })) {
  test(`in a ${name} page the bot plays as the program, reports and stops`, async () => {
    const found = await inPage(headers, async ({ Bot, Engine, Game }) => {
      const [bot, game] = [new Bot({ playouts: 200, seed: 1 }), new Game("size=6")];
      while (!game.isOver()) game.push(await bot.choose(game));
      const onProgress = () => bot.stop();
      const { playouts } = await bot.analyze(new Game(), { movetime: Infinity, onProgress });
      const engine = new Engine();
      const reply = await engine.send("analyze 5", () => engine.send(""));
      return {
        moves: game.history(),
        playouts,
        reply,
        isShared: "SharedArrayBuffer" in globalThis,
      };
    });
    const commands = ["newgame size=6", ...found.moves.map(() => "genmove")];
    assert.deepEqual(found.moves, program("--seed 1 --playouts 200", commands).slice(1));
    assert.deepEqual(
      [found.playouts > 0, found.reply, found.isShared],
      [true, "=", name !== "plain"],
    );
  });
}

test("a policy under which no search could be stopped is named", async () => {
  const headers = { "Content-Security-Policy": "connect-src 'self'" };
  const choosing = inPage(headers, ({ Bot, Game }) => new Bot().choose(new Game()));
  await assert.rejects(choosing, /blob: in connect-src/);
});

test("a page downloads at most 1.5 MB", () => {
  const files = "lib/*.js dist/native.js dist/*.wasm";
  const size = execSync(`gzip -c ${files} | wc -c`, { cwd: "node_modules/railroad-engine" });
  assert(Number(size) > 1e5 && Number(size) < 1.5e6, String(size));
});
