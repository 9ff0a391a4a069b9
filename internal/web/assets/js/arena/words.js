// How ratings and the daily challenge are worded.

/** @import { User } from "contract" */

import { isolate, t } from "../language/text.js";

const PROVISIONAL_MATCHES = 5;

/** @param {number} change */
export const signed = (change) => isolate(change < 0 ? `−${-change}` : `+${change}`);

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
export const streak = (days) => t("streak", { count: days });

/**
 * How far a provisional user is from the leaderboard.
 * @param {User} user
 */
export function untilRanked({ wins, draws, losses }) {
  const left = PROVISIONAL_MATCHES - wins - draws - losses;
  return t("until-ranked", { count: left });
}
