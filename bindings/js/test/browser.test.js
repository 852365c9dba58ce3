import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { inCheckout, program } from "./support.js";

const { launchChromium } = await import(inCheckout("tests/page/chromium.js"));
const { serveFolder } = await import(inCheckout("tests/page/file-server.js"));
const browser = await launchChromium();
after(() => browser.close());

const INSTALLED = "node_modules/railroad-engine";
/** No flag makes Chromium an older browser, so this copy hides what that lacks. */
const OLD = "as-in-an-old-browser";
cpSync(INSTALLED, OLD, { recursive: true });
writeFileSync(
  `${OLD}/lib/flag.js`,
  `delete WebAssembly.Suspending;\n${readFileSync(`${OLD}/lib/flag.js`)}`,
);

/**
 * Runs a function of the package in a page, which comes with these headers. It gives the result and
 * the console's errors.
 */
async function inPage({ headers, entry = "lib/browser.js", folder = INSTALLED }, work) {
  const server = await serveFolder(folder, { headers });
  try {
    const [page, errors] = [await browser.newPage(), []];
    await page.goto(`${server.address}package.json`);
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const exports = await page.evaluateHandle((entry) => import(`./${entry}`), entry);
    return [await page.evaluate(work, exports), errors];
  } finally {
    server.stop();
  }
}

const STRICT = {
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const PAGES = {
  "a page with a strict policy": { headers: STRICT },
  "an isolated page": { headers: { ...STRICT, ...ISOLATED } },
  "a bundle": { entry: "lib/bundled.js" },
  "a browser that cannot pause": { folder: OLD },
};

for (const [name, page] of Object.entries(PAGES)) {
  test(`in ${name} the bot plays as the program, reports and stops`, async () => {
    const [found, errors] = await inPage(page, async ({ Bot, Engine, Game }) => {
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
        canPause: "Suspending" in WebAssembly,
      };
    });
    const commands = ["newgame size=6", ...found.moves.map(() => "genmove")];
    assert.deepEqual(found.moves, program("--seed 1 --playouts 200", commands).slice(1));
    assert.deepEqual(
      [found.playouts > 0, found.reply, found.isShared, found.canPause],
      [true, "=", name.includes("isolated"), page.folder !== OLD],
    );
    if (found.canPause) assert.deepEqual(errors, []);
  });
}

test("a policy under which no search could be stopped is named", async () => {
  const choose = ({ Bot, Game }) => new Bot().choose(new Game());
  await assert.rejects(inPage({ headers: STRICT, folder: OLD }, choose), /blob: in connect-src/);
});

test("a page can say where the module and the worker are", async () => {
  const [wasm, worker] = ["engine.wasm", "worker.js"].map((name) =>
    import.meta.resolve(`railroad-engine/${name}`),
  );
  assert(wasm.endsWith("/dist/native_bg.wasm") && worker.endsWith("/dist/worker.js"));
  const found = await inPage({ headers: STRICT, entry: "lib/manual.js" }, async ({ load }) => {
    const { Bot, Game } = await load({ wasm: "dist/native_bg.wasm", worker: "dist/worker.js" });
    return new Game().isLegal(await new Bot({ level: 5 }).choose(new Game()));
  });
  assert.deepEqual(found, [true, []]);
});

test("Chromium gets the dot products, but not in a file that has changed", async () => {
  const restore = async ({ withDotProducts }) => {
    const file = await (await fetch("dist/native_bg.wasm")).bytes();
    // An empty custom section moves all the code.
    const changed = new Uint8Array([...file.slice(0, 8), 0, 1, 0, ...file.slice(8)]);
    const isRestored = (bytes) => withDotProducts(bytes).some((byte, at) => byte !== bytes[at]);
    return [file, changed].map(isRestored);
  };
  assert.deepEqual(await inPage({ entry: "lib/dot-products.js" }, restore), [[true, false], []]);
});

test("a page downloads at most 1.5 MB", () => {
  for (const module of ["dist/*.wasm", "dist/{packed-module,packed-browser-worker,inflate}.js"]) {
    const command = `gzip -c lib/*.js dist/{native,dot-products}.js ${module} | wc -c`;
    const size = execSync(command, { cwd: INSTALLED, shell: "bash" });
    assert(Number(size) > 1e6 && Number(size) < 1.5e6, String(size));
  }
});
