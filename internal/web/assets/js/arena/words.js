// How ratings and the daily challenge are worded.

/** @import { User } from "contract" */
import { count } from "../ui/words.js";

const PROVISIONAL_MATCHES = 5;

const longDate = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {string} date such as 2026-12-25 */
export const dayName = (date) => longDate.format(new Date(date));

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {number} change */
export const toneOf = (change) => (change === 0 ? "plain" : change > 0 ? "good" : "bad");

/**
 * Minutes, seconds and tenths, such as 1:07.4.
 * @param {number} milliseconds
 */
export function stopwatch(milliseconds) {
  const tenths = Math.round(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** @param {number} days */
export const streak = (days) => `${count(days, "day")} in a row`;

/**
 * How far a provisional user is from the leaderboard.
 * @param {User} user
 */
export function untilRanked({ wins, draws, losses }) {
  const left = PROVISIONAL_MATCHES - wins - draws - losses;
  return `${left} more rated ${left === 1 ? "match" : "matches"} to be ranked.`;
}
