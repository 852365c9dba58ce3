// The entry point for a bundler that may not follow any address: esbuild, or a development server.

import source from "../dist/packed-browser-worker.js";
import { spawnInBrowser } from "./browser-spawn.js";
import { start } from "./start.js";
import { unpackModule } from "./unpack.js";

/** @type {string | undefined} */
let address;

function startWorker() {
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(address);
}

start(unpackModule(), spawnInBrowser(startWorker));

export * from "./index.js";
