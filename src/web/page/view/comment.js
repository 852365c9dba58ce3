// The comment on the position shown. It is stored as it is typed.

import { t } from "../model/language.js";
import { find, part, setText } from "./dom.js";

/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpComment({ study, comments }) {
  const field = find("comment", HTMLTextAreaElement);
  /** While someone types, the field stays with its move, even if a bot plays on. */
  let place = { id: "", key: "" };

  function draw() {
    const { entry, tree } = study.game;
    const stays = document.activeElement === field && place.id === entry.id && tree.has(place.key);
    if (!stays) place = { id: entry.id, key: study.node.key };
    const text = comments.textAt(place.key);
    if (field.value !== text) field.value = text;
    setText(part("comment-label"), t.commentOn(tree.nearest(place.key).number));
  }

  field.oninput = () => comments.type(place.key, field.value);
  field.onblur = draw;
  addEventListener("beforeunload", (event) => {
    if (!comments.areStored) event.preventDefault();
  });
  return draw;
}
