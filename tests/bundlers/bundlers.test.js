// Each bundler, without settings, in development and built. See scripts/checks/bundlers.sh.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";

const { launchChromium } = await import(`${process.env.CHECKOUT}/tests/page/chromium.js`);
const browser = await launchChromium();
after(() => browser.close());

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const FILES = "cp public/plain.html dist && python3 -m http.server -d dist -b 127.0.0.1 $PORT";
const vite = (version) => `node node_modules/vite${version}/bin/vite.js`;

const WAYS = [
  ...[6, 7, 8].flatMap((version) => [
    { name: `Vite ${version}`, serve: `${vite(version)} --force --host 127.0.0.1 --port $PORT` },
    { name: `Vite ${version}, built`, build: `${vite(version)} build`, policy: POLICY },
  ]),
  {
    name: "webpack",
    serve: "npx webpack serve --mode development --host 127.0.0.1 --port $PORT",
    path: "plain.html",
  },
  {
    name: "webpack, built",
    build: "npx webpack --mode production",
    path: "plain.html",
    policy: POLICY,
  },
  {
    name: "esbuild",
    serve:
      "npx esbuild src/index.js --bundle --outfile=public/main.js --servedir=public --serve=127.0.0.1:$PORT",
    path: "plain.html",
  },
  ...["", "--format=esm --minify"].map((flags) => ({
    name: `esbuild, built ${flags}`,
    build: `npx esbuild src/index.js --bundle --outfile=dist/main.js ${flags}`,
    path: "plain.html",
  })),
  ...["--turbopack", "--webpack"].flatMap((flag) => [
    { name: `Next.js ${flag}`, serve: `npx next dev ${flag} -H 127.0.0.1 -p $PORT` },
    {
      name: `Next.js ${flag}, built`,
      build: `npx next build ${flag}`,
      serve: "npx next start -H 127.0.0.1 -p $PORT",
    },
  ]),
];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

for (const { name, build, serve = FILES, path = "", policy } of WAYS) {
  test(name, { timeout: 300_000 }, async (context) => {
    execSync(`rm -rf dist .next && ${build ?? "true"}`, { stdio: "pipe", encoding: "utf8" });
    const env = { ...process.env, PORT: await freePort() };
    const server = spawn(serve, { shell: true, detached: true, env });
    const log = [];
    for (const stream of [server.stdout, server.stderr])
      stream.on("data", (it) => log.push(`${it}`));
    context.after(() => process.kill(-server.pid, "SIGKILL"));
    const address = `http://127.0.0.1:${env.PORT}/${path}`;
    while (!(await fetch(address).catch(() => null))) {
      assert.equal(server.exitCode, null, log.join(""));
      await setTimeout(200);
    }

    const [page, errors] = [await browser.newPage(), []];
    context.after(() => page.close());
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    if (policy) {
      await page.route("**", async (route) => {
        const response = await route.fetch();
        const headers = { ...response.headers(), "Content-Security-Policy": policy };
        await route.fulfill({ response, headers });
      });
    }
    await page.goto(address);
    const text = await page.textContent("output:not(:empty)").catch(() => log.join(""));
    assert.deepEqual({ text, errors }, { text: "road to move, searched", errors: [] });
  });
}
