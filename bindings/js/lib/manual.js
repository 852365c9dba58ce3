// The entry point for a page that says where the files are.

import { spawnInBrowser } from "./browser-spawn.js";
import { known } from "./checks.js";
import { fetchModule } from "./fetch-module.js";
import * as classes from "./index.js";
import { start } from "./start.js";

/**
 * Gives all that the package exports.
 * @param {{ wasm: string | URL, worker: string | URL }} addresses Where the page serves
 *   `railroad-engine/engine.wasm` and `railroad-engine/worker.js`.
 * @returns {Promise<typeof import("./index.js")>}
 */
export async function load(addresses) {
  const { wasm, worker } = known(addresses, ["wasm", "worker"]);
  if (!wasm || !worker) throw new TypeError("give the addresses of both wasm and worker");
  start(
    await fetchModule(wasm),
    spawnInBrowser(() => new Worker(worker)),
  );
  return classes;
}
