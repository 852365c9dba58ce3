// The page's logic without a browser: a real server, and a database in memory.

import { after } from "node:test";
import * as api from "../../../src/gui/page/model/api.js";
import { startServer } from "../server.js";

const server = await startServer();
after(server.stop);
const fetchAnywhere = fetch;
globalThis.fetch = (path, request) => fetchAnywhere(new URL(path, server.address), request);

export const setup = await api.setup();

export async function viewAfter(options, moves) {
  const { start } = await api.newGame(`first=rail ${options}`);
  return api.position({ start, moves });
}

export class MemoryDatabase {
  entries = new Map();
  /** What each write throws. */
  failure = null;

  get = async (id) => this.entries.get(id);
  list = async (isDeleted) => this.#all((entry) => entry.isDeleted === isDeleted);
  count = async (isDeleted) => (await this.list(isDeleted)).length;
  ofLength = async (length) => this.#all(({ sgf }) => sgf.length === length);

  #all(isWanted) {
    return [...this.entries.values()].filter(isWanted);
  }

  async swap(entry, base) {
    if (this.failure) throw this.failure;
    const stored = this.entries.get(entry.id);
    if (stored && stored.revision !== base) return stored;
    this.entries.set(entry.id, entry);
    return null;
  }
}
