// The `Engine` of an npm package on stdin and stdout, so that it can play a match.
// Usage: node scripts/measure/node-engine.mjs FOLDER-OF-THE-PACKAGE

import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { Engine } = await import(pathToFileURL(resolve(process.argv[2], "lib/node.js")).href);
const engine = new Engine();
// The first searches would run before the compiler has optimised the module.
await engine.send("evaluate 2000");
for await (const line of createInterface(process.stdin)) {
  const reply = await engine.send(line);
  if (reply) console.log(`${reply}\n`);
  if (/^\d*\s*quit/.test(line)) break;
}
process.exit();
