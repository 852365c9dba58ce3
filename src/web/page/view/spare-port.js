// Games that were played while another program had the usual port lie at the spare one.

import { originOf } from "../model/home.js";
import { html } from "./dom.js";

/** They are not lost if it takes longer: the next start of the board finds them. */
const PATIENCE_MS = 5000;

/**
 * Lets the page at that address hand them over.
 * @type {(port: number) => Promise<void>}
 */
export async function visitSparePort(port) {
  const frame = html("iframe", { src: originOf(port), hidden: "" });
  document.body.append(frame);
  await new Promise((resolve) => {
    addEventListener("message", ({ origin }) => origin === originOf(port) && resolve(null));
    setTimeout(resolve, PATIENCE_MS);
  });
  frame.remove();
}
