// Adds to dist/ what bundlers and `require` need, for build.sh: the module and the workers inside
// scripts, the inflater for that module, and all of it as CommonJS.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { build } from "../../tests/node_modules/rolldown/dist/index.mjs";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/** @type {(input: string, format: "cjs" | "esm" | "iife", platform?: "browser" | "node") => Promise<string>} */
async function bundle(input, format, platform = "browser") {
  const { output } = await build({ input, platform, write: false, output: { format } });
  return output[0].code;
}

/** @type {(name: string, script: string, types: string) => void} */
function writeScript(name, script, types) {
  writeFileSync(`dist/${name}.js`, script);
  writeFileSync(`dist/${name}.d.ts`, types);
}

/** @type {(name: string, text: string) => void} */
const writeText = (name, text) =>
  writeScript(
    name,
    `export default ${JSON.stringify(text)};\n`,
    "declare const text: string;\nexport default text;\n",
  );

const module = deflateRawSync(readFileSync("dist/native_bg.wasm"), { level: 9, memLevel: 9 });
writeText("packed-module", module.toString("base64"));

const inflater = "dist/inflate.js";
writeFileSync(
  inflater,
  `export { inflateSync } from "../../../tests/node_modules/fflate/esm/browser.js";`,
);
writeScript(
  "inflate",
  await bundle(inflater, "esm"),
  "export function inflateSync(bytes: Uint8Array): Uint8Array<ArrayBuffer>;\n",
);

const worker = await bundle("lib/browser-worker.js", "iife");
writeFileSync("dist/worker.js", worker);
writeText("packed-browser-worker", worker);
writeText("packed-node-worker", await bundle("lib/node-worker.js", "cjs", "node"));
writeFileSync("dist/node.cjs", await bundle("lib/node.js", "cjs", "node"));
