import { catalogue } from "../language/text.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes a function under "onclick" listens for clicks; false and null are left out
 * @param {(Child | Child[])[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : plainText(String(value)));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter(present);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : markIsolated(String(child)))));
}

const ISOLATED = /\u2068(.*?)\u2069/gs;

/**
 * Gives each part of a text that went through isolate() an element, which a browser's translator leaves alone.
 * @param {string} text
 * @returns {Node | string}
 */
function markIsolated(text) {
  const parts = text.split(ISOLATED).flatMap((part, i) => (i % 2 ? el("bdi", { translate: "no" }, part) : part || []));
  // One element, since a flex or grid container would lay out each part by itself.
  return parts.length > 1 ? el("span", {}, parts) : (parts[0] ?? "");
}

/**
 * A text for a title or a label, where there can be no elements. Some systems draw an isolate there as a box, so
 * those around ASCII, which has no right-to-left characters, are dropped.
 * @param {string} text
 */
export function plainText(text) {
  return text.replace(ISOLATED, (whole, part) => (/^\p{ASCII}*$/u.test(part) ? part : whole));
}

/** @param {unknown} value */
function present(value) {
  return value !== false && value !== null && value !== undefined;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's children only when the key or the language has changed, so that live updates leave focus,
 * selection and a screen reader's place alone. Focus that was inside stays inside.
 * @param {HTMLElement} element
 * @param {unknown} key whatever the children depend on
 * @param {() => Child | Child[]} build
 * @returns {boolean} whether it was rebuilt
 */
export function refill(element, key, build) {
  const text = JSON.stringify([key, catalogue.language.tag]);
  if (shown.get(element) === text) return false;
  shown.set(element, text);
  const hadFocus = element.contains(document.activeElement);
  fill(element, build());
  if (hadFocus && !element.contains(document.activeElement)) focusOn(element);
  return true;
}

// Longer than the gap in a slow double tap.
const IGNORE_TAPS_MS = 600;

/** @type {WeakMap<Element, number>} */
const tapTimers = new WeakMap();

/**
 * Has the controls in a part of the page ignore taps and clicks for a moment. Call it when they appear or
 * change their meaning, since a tap that comes so soon was meant for what was there before.
 * @param {Element} part
 */
export function ignoreTaps(part) {
  part.classList.add("ignoring-taps");
  clearTimeout(tapTimers.get(part));
  const timer = setTimeout(() => part.classList.remove("ignoring-taps"), IGNORE_TAPS_MS);
  tapTimers.set(part, timer);
}

/**
 * Scrolls no further than it takes to show some elements. If they do not all fit, the later ones win.
 * @param {(Element | null)[]} elements
 */
export function reveal(...elements) {
  for (const element of elements) element?.scrollIntoView({ block: "nearest" });
}

/**
 * Moves focus to the best place to start in a part of the page.
 * @param {HTMLElement} part
 */
export function focusOn(part) {
  // On a touch screen, focus in a field would cover the tiles with a keyboard.
  const field = matchMedia("(pointer: coarse)").matches ? null : part.querySelector("[data-autofocus]");
  const target = field ?? part.querySelector("h1, h2") ?? part;
  if (!(target instanceof HTMLElement)) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * Marks a control as unavailable. Unlike `disabled`, this lets it keep the focus.
 * @param {Element} control
 * @param {boolean} available
 */
export function setAvailable(control, available) {
  control.setAttribute("aria-disabled", String(!available));
}

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export function spoken(text) {
  return el("span", { class: "spoken" }, text);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}
