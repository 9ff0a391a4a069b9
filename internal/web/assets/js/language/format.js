// Dates, lists and lengths of time, as the player's language writes them.

import { catalogue, isolate, t } from "./text.js";

/** @type {Map<string, any>} */
const formatters = new Map();

/**
 * Formatters are kept, since making one takes far longer than using it.
 * @template Options, Formatter
 * @param {new (locale: string, options: Options) => Formatter} Kind
 * @param {NoInfer<Options>} options
 * @returns {Formatter}
 */
function formatter(Kind, options) {
  const { locale } = catalogue.language;
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key);
}

/** @type {(time: string | number | Date, options: Intl.DateTimeFormatOptions) => string} */
export const formatDate = (time, options) => formatter(Intl.DateTimeFormat, options).format(new Date(time));

/** @param {string} time as the API gives it */
export const dateAndTime = (time) => formatDate(time, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} date such as 2026-12-25 */
export const dayName = (date) => formatDate(date, { dateStyle: "long", timeZone: "UTC" });

/**
 * The items are isolated afterwards, since Spanish chooses its "and" by the sound that follows.
 * @param {(string | number)[]} items names or digits
 */
export const listOf = (items) =>
  formatter(Intl.ListFormat, {})
    .formatToParts(items.map(String))
    .map(({ type, value }) => (type === "element" ? isolate(value) : value))
    .join("");

/** @param {string[]} phrases such as "3 right", which need no "and" */
export const seriesOf = (phrases) => formatter(Intl.ListFormat, { type: "unit" }).format(phrases);

/** @param {number} share from 0 to 1 */
export const percent = (share) => formatter(Intl.NumberFormat, { style: "percent" }).format(share);

/** @type {(amount: number, unit: string) => string} */
export const measure = (amount, unit) =>
  formatter(Intl.NumberFormat, { style: "unit", unit, unitDisplay: "long" }).format(amount);

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 3600 === 0) return measure(seconds / 3600, "hour");
  return seconds % 60 === 0 ? measure(seconds / 60, "minute") : measure(seconds, "second");
}

/** @type {(a: {name: string}, b: {name: string}) => number} */
export const byName = (a, b) => formatter(Intl.Collator, { numeric: true }).compare(a.name, b.name);

/**
 * A sign of `rules.operators` or a bracket, as the language's schools write it.
 * @param {string} sign
 */
export const signOf = (sign) => ({ "-": "−", "*": t("sign-times"), "/": t("sign-divide") })[sign] ?? sign;

/**
 * Sets the server's ASCII arithmetic in proper signs, with room around those between two operands.
 * @param {string} text
 */
export const typeset = (text) => text.replace(/([\d)])([-+*/])/g, "$1 $2 ").replace(/[-*/]/g, signOf);
