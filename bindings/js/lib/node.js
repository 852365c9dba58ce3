// The entry point for Node. It reads no file, so it can be bundled.

import { Worker } from "node:worker_threads";
import source from "../dist/packed-node-worker.js";
import { start } from "./start.js";
import { unpackModule } from "./unpack.js";

start(unpackModule(), (receive, fail) =>
  // Some of Node's flags, such as --input-type, would stop a worker.
  new Worker(source, { eval: true, execArgv: [] }).on("message", receive).on("error", fail),
);

export * from "./index.js";
export { serve } from "./serve.js";
