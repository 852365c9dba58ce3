// The language that the page speaks.

import en from "../languages/en.js";
import fr from "../languages/fr.js";

export const LANGUAGES = [en, fr];

/** The phrases of the present language. */
export let t = en;

/** @type {(chosen: string | null, ofBrowser?: readonly string[]) => void} */
export function useLanguage(chosen, ofBrowser = []) {
  const known = [chosen, ...ofBrowser].map((tag) =>
    LANGUAGES.find(({ code }) => code === tag?.split("-")[0].toLowerCase()),
  );
  t = known.find(Boolean) ?? en;
}

export const nextLanguage = () => LANGUAGES[(LANGUAGES.indexOf(t) + 1) % LANGUAGES.length];
