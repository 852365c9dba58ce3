// The entry point for a page that serves the package's folder as it is.

import { spawnInBrowser } from "./browser-spawn.js";
import { fetchModule } from "./fetch-module.js";
import { start } from "./start.js";
import { startWorkerFile } from "./worker-file.js";

const module = await fetchModule(new URL("../dist/native_bg.wasm", import.meta.url));
start(module, spawnInBrowser(startWorkerFile));

export * from "./index.js";
