// The page's logic without a browser: a real server, and a database in memory.

import { after } from "node:test";
import * as api from "../../../src/web/page/model/api.js";
import { startServer } from "../server.js";

const server = await startServer();
after(server.stop);
const fetchAnywhere = fetch;
globalThis.fetch = (path, request) => fetchAnywhere(new URL(path, server.address), request);

export const setup = await api.setup();

export const viewAfter = (options, moves) =>
  api.position({ rules: `first=rail ${options}`, moves });

export class MemoryDatabase {
  entries = new Map();
  /** What each write throws. */
  failure = null;

  get = async (id) => this.entries.get(id);
  all = async () => [...this.entries.values()];

  async swap(entry, base) {
    if (this.failure) throw this.failure;
    const stored = this.entries.get(entry.id);
    if (stored && stored.revision !== base) return stored;
    this.entries.set(entry.id, entry);
    return null;
  }
}
