// Has Sabaki's GTP controller drive two engine processes through a whole game.
// Usage: node tests/clients/sabaki.js RAILROAD RECORD.sgf

import assert from "node:assert/strict";
import gtp from "@sabaki/gtp";

const [railroad, record] = process.argv.slice(2);
const engines = {
  rail: new gtp.Controller(railroad, ["--level", "5", "--seed", "1"]),
  road: new gtp.Controller(railroad, ["--level", "2", "--seed", "2"]),
};

/** @type {(side: "rail" | "road", name: string, ...args: string[]) => Promise<string>} */
async function ask(side, name, ...args) {
  const { error, content } = await engines[side].sendCommand({ name, args });
  assert(!error, `${side} refused ${name} ${args.join(" ")}: ${content}`);
  return content;
}

/** @type {(name: string, ...args: string[]) => Promise<string>} */
async function askBoth(name, ...args) {
  const reply = await ask("rail", name, ...args);
  assert.equal(await ask("road", name, ...args), reply, `the engines differ on ${name}`);
  return reply;
}

try {
  Object.values(engines).forEach((engine) => engine.start());
  await askBoth("newgame", "first=rail");
  let moves = 0;
  for (let status; (status = await askBoth("status")).startsWith("turn"); moves++) {
    const side = status === "turn rail" ? "rail" : "road";
    await ask(side === "rail" ? "road" : "rail", "play", side, await ask(side, "genmove", side));
    await askBoth("showboard");
  }
  await ask("rail", "savesgf", record);
  console.log(`${moves} moves, ${await askBoth("score")}, result ${await askBoth("final_score")}`);
} finally {
  await Promise.all(Object.values(engines).map((engine) => engine.stop()));
}
