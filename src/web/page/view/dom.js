// Making and finding elements. Text only ever goes in as text, never as markup.

import { t } from "../model/language.js";

/** @typedef {Record<string, string | number>} Attributes */

/** Where the phrase goes that each `data-` attribute names; the text has no attribute. */
const PHRASE_PLACES = { text: "", title: "title", label: "aria-label", placeholder: "placeholder" };

/** @type {(root: ParentNode) => void} */
export function translate(root) {
  document.documentElement.lang = t.code;
  for (const [name, attribute] of Object.entries(PHRASE_PLACES)) {
    for (const element of root.querySelectorAll(`[data-${name}]`)) {
      const phrase = Reflect.get(t, element.getAttribute(`data-${name}`) ?? "");
      if (attribute) element.setAttribute(attribute, phrase);
      else element.textContent = phrase;
    }
  }
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {(id: string) => HTMLElement} */
export const part = (id) => find(id, HTMLElement);

/** @type {(id: string) => HTMLButtonElement} */
export const button = (id) => find(id, HTMLButtonElement);

/**
 * A button that does one thing.
 * @type {(attributes: Attributes, action: () => void, ...children: (Node | string)[]) => HTMLElement}
 */
export function makeButton(attributes, action, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.onclick = action;
  return made;
}

/**
 * Touches only those that differ, which spares the browser styling the element again.
 * @type {(target: Element, attributes: Attributes) => void}
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/**
 * Unlike `disabled`, this lets a button keep the focus, and with it the keyboard's place.
 * @type {(target: HTMLElement, isEnabled: boolean) => void}
 */
export function enable(target, isEnabled) {
  setAttributes(target, { "aria-disabled": String(!isEnabled) });
}

/**
 * Setting `hidden` would restyle the element even if nothing changes.
 * @type {(target: Element, isShown: boolean) => void}
 */
export function showIf(target, isShown) {
  target.toggleAttribute("hidden", !isShown);
}

/**
 * Setting the same text again would make a screen reader repeat it.
 * @type {(target: HTMLElement, text: string) => void}
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `replaceChildren`, this leaves those that stay, so the browser need not lay them out again.
 * @type {(parent: Element, wanted: Element[]) => void}
 */
export function setChildren(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) {
    if (!kept.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Skips a drawing whose arguments and language are those of the last.
 * @template {unknown[]} T
 * @param {(...inputs: T) => void} draw
 * @returns {(...inputs: T) => void}
 */
export function whenChanged(draw) {
  /** @type {unknown[] | null} */
  let last = null;
  return (...inputs) => {
    const present = [t, ...inputs];
    if (last?.every((input, index) => input === present[index])) return;
    last = present;
    draw(...inputs);
  };
}

/** Elements that are drawn once, and reused for as long as each drawing asks for their key. */
export class ElementCache {
  /** @type {Map<string, Element>} */
  #previous = new Map();
  /** @type {Map<string, Element>} */
  #present = new Map();

  startDrawing() {
    this.#previous = this.#present;
    this.#present = new Map();
  }

  /**
   * @template {Element} T
   * @param {string} key Differs whenever the looks do.
   * @param {() => T} draw
   */
  get(key, draw) {
    const name = `${t.code} ${key}`;
    const element = /** @type {T} */ (this.#previous.get(name) ?? draw());
    this.#present.set(name, element);
    return element;
  }
}
