// The entry point for a page.

import init from "../dist/native.js";
import { spawnInBrowser } from "./browser-spawn.js";
import { useWorkers } from "./thread.js";

const response = await fetch(new URL("../dist/native_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
// Unlike streaming, this does not depend on the type that the server gives the file.
const module = await WebAssembly.compile(await response.arrayBuffer());
await init({ module_or_path: module });

useWorkers(module, spawnInBrowser);

export * from "./index.js";
