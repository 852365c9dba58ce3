// The entry point for Node.

import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { initSync } from "../dist/native.js";
import { useWorkers } from "./thread.js";

const file = readFileSync(new URL("../dist/native_bg.wasm", import.meta.url));
const module = new WebAssembly.Module(file);
initSync({ module });

useWorkers(module, (receive, fail) =>
  // Some of Node's flags, such as --input-type, would stop a worker.
  new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] })
    .on("message", receive)
    .on("error", fail),
);

export * from "./index.js";
