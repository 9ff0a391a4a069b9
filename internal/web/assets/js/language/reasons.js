// The server's sentences, said in the player's language from their reasons.

import { listOf, signOf, typeset } from "./format.js";
import { catalogue, isolate } from "./text.js";

/**
 * @typedef {object} Explained a verdict, a fault or an error
 * @property {string} message in English
 * @property {string | null} [reason]
 * @property {Record<string, unknown> | null} [arguments]
 */

/**
 * A move from an old log has no reason, and a newer server may give one that this page lacks. Those stay in English.
 * @param {Explained} explained
 */
export function explainReason({ message, reason, arguments: values }) {
  const id = `reason-${reason}`;
  if (!catalogue.has(id)) return isolate(message);
  const shown = Object.entries(values ?? {}).map(([name, value]) => [name, show(name, value)]);
  return catalogue.format(id, Object.fromEntries(shown));
}

/** @type {(name: string, value: unknown) => string | number} */
function show(name, value) {
  if (typeof value === "number") return value;
  if (Array.isArray(value)) return listOf(value);
  if (name === "expression") return isolate(typeset(String(value)));
  return isolate(name === "value" ? String(value).replace("-", signOf) : String(value));
}
