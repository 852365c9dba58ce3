// A game and a place in it, as the fragment of an address. docs/browser.md has the format.

import { Refusal } from "./api.js";
import { t } from "./language.js";
import { LIMITS } from "./limits.js";

/** @typedef {{ id: string, key: string, sgf: string }} Shared */

const VERSION = 1;
/** Safari takes little more. */
const MOST_CHARACTERS = 60000;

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

/** @type {(address: string) => boolean} */
export const isLink = (address) => /^[^\s(]*#game\d/.test(address.trim());

/** @type {(address: string) => Promise<Shared>} */
export async function readLink(address) {
  // Mail breaks a long line, and a sentence may end right after it.
  const [, version, code] =
    /#game(\d+)=?([\w-]*)/.exec(address.replace(/\s|%20|%0[AD]/gi, "")) ?? [];
  if (Number(version) > VERSION) throw new Refusal(t.newerLink);
  if (code?.length > MOST_CHARACTERS) throw new Refusal(t.linkTooLarge);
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
  throw new Refusal(t.damagedLink);
}
