// A game and a place in it, as the fragment of an address. docs/browser.md has the format.

import { Refusal } from "./api.js";
import { t } from "./language.js";
import { LIMITS } from "./limits.js";

/** @typedef {{ id: string, key: string, sgf: string }} Shared */

const VERSION = 1;
/** Safari takes little more. */
const MOST_CHARACTERS = 60000;
const MOST_LINES = 1000;

/**
 * It stops at the limit, since a short link can unpack to a thousand times its size.
 * @type {(bytes: BlobPart, filter: CompressionStream | DecompressionStream) => Promise<Blob | null>}
 */
async function passThrough(bytes, filter) {
  const reader = new Blob([bytes]).stream().pipeThrough(filter).getReader();
  const parts = [];
  for (let size = 0; size <= LIMITS.gameBytes;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  return null;
}

/** @type {(shared: Shared) => Promise<string>} */
export async function fragmentOf({ id, key, sgf }) {
  const text = JSON.stringify([id, key, sgf]);
  const packed =
    text.length <= LIMITS.gameBytes && (await passThrough(text, new CompressionStream("deflate")));
  if (!packed || (packed.size * 4) / 3 > MOST_CHARACTERS) throw new Refusal(t.tooLargeForLink);
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
  return `#game${VERSION}=${base64.replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_")}`;
}

/**
 * It may stand in a message. A record that mentions one is still a record.
 * @type {(text: string) => boolean}
 */
export const isLink = (text) => /#game\d/.test(text) && !/\(\s*;\s*[A-Za-z]+\s*\[/.test(text);

/**
 * The last link in a text, which in a chat is the newest.
 * @type {(text: string) => Promise<Shared>}
 */
export async function readLink(text) {
  const link = text.slice([...text.matchAll(/#game\d/g)].at(-1)?.index);
  const [, version, rest] =
    /^#game(\d+)=?([\w\s>-]*)/.exec(link.replace(/%20|%0[AD]/gi, " ")) ?? [];
  if (Number(version) > VERSION) throw new Refusal(t.newerLink);
  // Mail breaks a long line, and quotes it. Only unpacking tells where the link ends and words begin.
  let code = "";
  for (const part of rest.split(/[\s>]+/, MOST_LINES)) {
    code += part;
    if (code.length > MOST_CHARACTERS) throw new Refusal(t.linkTooLarge);
    const shared = await unpack(code);
    if (shared) return shared;
  }
  throw new Refusal(t.damagedLink);
}

/** @type {(code: string) => Promise<Shared | null>} */
async function unpack(code) {
  try {
    const base64 = code.replace(/-/g, "+").replace(/_/g, "/");
    const packed = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const text = await passThrough(packed, new DecompressionStream("deflate"));
    if (!text) throw new Refusal(t.linkTooLarge);
    const [id, key, sgf] = JSON.parse(await text.text());
    const isText = [id, key, sgf].every((part) => typeof part === "string");
    if (isText && /^[\w-]{1,64}$/.test(id) && key.length < 4096) return { id, key, sgf };
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  return null;
}
