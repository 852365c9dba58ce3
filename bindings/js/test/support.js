// The tests run in a project of their own: see tests/checks/javascript.sh.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const inCheckout = (path) => join(process.env.CHECKOUT, path);

/** The replies of the native program, without their marks. */
export function program(flags, commands) {
  const output = execFileSync(process.env.RAILROAD, flags.split(" "), {
    input: commands.join("\n"),
  });
  return String(output)
    .split("\n\n")
    .slice(0, -1)
    .map((reply) => reply.slice(2));
}
