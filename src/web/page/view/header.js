// The menu that holds the header's buttons on a small screen, and the switch of languages.

import { nextLanguage, useLanguage } from "../model/language.js";
import { button, part, translate } from "./dom.js";
import { writeRules } from "./rules-dialog.js";

/** @import { App } from "./app.js" */

/** @type {(app: App, draw: () => void) => void} */
export function setUpHeader(app, draw) {
  const menu = button("menu");
  /** @param {boolean} isOpen */
  const showMenu = (isOpen) => menu.setAttribute("aria-expanded", String(isOpen));
  addEventListener("click", ({ target }) =>
    showMenu(target === menu && menu.getAttribute("aria-expanded") === "false"),
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));

  const switches = [part("language"), part("rules-language")];
  function offerNextLanguage() {
    const { code, name } = nextLanguage();
    for (const each of switches) Object.assign(each, { lang: code, textContent: name });
  }
  function switchLanguage() {
    const language = nextLanguage().code;
    app.preferences.update({ language });
    useLanguage(language);
    translate(document);
    offerNextLanguage();
    writeRules(app);
    app.notices.draw();
    draw();
  }
  for (const each of switches) each.onclick = switchLanguage;
  offerNextLanguage();
}
