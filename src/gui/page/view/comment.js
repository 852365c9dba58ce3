// The comment on the position shown. It is stored as it is typed.

import { find, part, setText } from "./dom.js";

/** @import { Spot } from "../model/study.js" */
/** @import { Part } from "./app.js" */

/** @type {(spot: Spot) => string} */
const nameOf = ({ entry, key }) => `comment ${entry.id} ${key}`;

/** @type {Part} */
export function setUpComment({ study, failures }) {
  const field = find("comment", HTMLTextAreaElement);
  /** While someone types, the field stays with its move, even if a bot plays on. */
  let spot = study.spot;
  /** @type {Map<string, string>} Texts that are not stored yet. */
  const drafts = new Map();
  /** @type {Set<string>} */
  const beingStored = new Set();

  /**
   * One request at a time, however fast the typing.
   * @param {Spot} target
   */
  async function store(target) {
    const name = nameOf(target);
    if (beingStored.has(name)) return;
    beingStored.add(name);
    try {
      for (let text = drafts.get(name); text !== undefined; text = drafts.get(name)) {
        await study.amend(target, { kind: "comment", text });
        if (drafts.get(name) === text) drafts.delete(name);
      }
    } finally {
      beingStored.delete(name);
    }
  }

  function draw() {
    if (document.activeElement === field && spot.entry.id === study.game.entry.id) return;
    const { node } = study;
    spot = study.spot;
    field.value = drafts.get(nameOf(spot)) ?? node.comment;
    setText(
      part("comment-label"),
      `Comment on ${node.parent ? `move ${node.number}` : "the start"}`,
    );
  }

  field.oninput = () => {
    const target = spot;
    drafts.set(nameOf(target), field.value);
    failures.attempt(nameOf(target), () => store(target));
  };
  field.onblur = draw;
  addEventListener("beforeunload", (event) => {
    if (drafts.size > 0) event.preventDefault();
  });
  return draw;
}
