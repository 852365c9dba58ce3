// Starts `railroad gui` for a test. RAILROAD names the program, and SITE a folder of the static board.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** @type {(path: string) => string} */
export const projectFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const RAILROAD = process.env.RAILROAD ?? projectFile("target/debug/railroad");

export const { SITE } = process.env;

/** Without a port it takes the usual one. */
export async function startServer(more = [], port = "0") {
  const server = spawn(RAILROAD, ["gui", "--no-open", ...(port ? ["--port", port] : []), ...more]);
  process.once("exit", () => server.kill());
  const exited = once(server, "exit");
  const [line] = await Promise.race([once(server.stdout, "data"), exited]);
  if (server.exitCode !== null) throw new Error(`railroad gui ended: ${server.stderr.read()}`);
  async function stop() {
    server.kill();
    await exited;
  }
  return { address: String(line).trim(), stop };
}
