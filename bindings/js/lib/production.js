// The entry point for a bundler's production build. Its worker is a file, as a security policy wants it.

import { spawnInBrowser } from "./browser-spawn.js";
import { start } from "./start.js";
import { unpackModule } from "./unpack.js";
import { startWorkerFile } from "./worker-file.js";

start(unpackModule(), spawnInBrowser(startWorkerFile));

export * from "./index.js";
