// The page's words. Ask for one when it is shown and never keep it in a constant, since the language can change.

/** @import { MessageId, Values } from "../../../types/messages.js" */
/** @import { Catalogue } from "./catalogue.js" */

/** @type {Catalogue} */
export let catalogue;

/** @param {Catalogue} next */
export function useCatalogue(next) {
  catalogue = next;
}

/**
 * A message in the player's language. The type checker knows each id and its values from the English catalogue.
 * @type {<Id extends MessageId>(id: Id, ...values: Values<Id>) => string}
 */
export const t = (id, ...values) => catalogue.format(id, ...values);

/** @type {(id: "two-sentences" | "two-labels" | "versus", texts: (string | false | null | undefined)[]) => string} */
export function joinBy(id, texts) {
  const [start = "", ...rest] = texts.flatMap((text) => text || []);
  return rest.reduce((first, second) => t(id, { first, second }), start);
}

/**
 * Puts whole sentences after one another, and leaves out those that are missing.
 * @param {(string | false | null | undefined)[]} texts
 */
export const sentences = (...texts) => joinBy("two-sentences", texts);

/**
 * Puts short labels side by side, and leaves out those that are missing.
 * @param {(string | false | null | undefined)[]} texts
 */
export const labels = (...texts) => joinBy("two-labels", texts);

/**
 * Makes a sentence of a heading or an equation.
 * @param {string} text
 */
export const withFullStop = (text) => t("full-stop", { text });

/**
 * Wraps a name, a code or an expression in Unicode isolates. It is then not translated, and a right-to-left one
 * cannot reorder the sentence around it. Every one that is shown goes through this.
 * @param {string | number} text
 */
export const isolate = (text) => `\u2068${String(text).replace(/[\u2068\u2069]/g, "")}\u2069`;
