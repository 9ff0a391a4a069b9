// What a set of options does that a player would not expect.

import { t } from "../language/text.js";
/** @import { BotLevel, Rules } from "contract" */
import { LAST_ROUND } from "./reasons.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LARGEST_TARGET = 99;

/** The most digits that a bot plays in a classic turn. */
const BOT_LIMITS = { easy: 2, medium: 3, hard: Infinity };

/**
 * Whether any hand that can be dealt makes any of the targets.
 * @param {Rules} rules
 */
export function canMakeATarget({ starting_hand_size, target_min, target_max, operators }) {
  // Taking one digit after another, without dividing, makes every target that so many digits can make at all.
  let values = DIGITS;
  for (let size = 1; size < starting_hand_size; size++) {
    const next = values.flatMap((v) => DIGITS.flatMap((d) => [v, v + d, v - d, operators === "+-" ? v : v * d]));
    values = [...new Set(next)].filter((value) => value > 0 && value <= LARGEST_TARGET);
  }
  return values.some((value) => value >= target_min && value <= target_max);
}

/**
 * @param {Rules} rules
 * @param {(BotLevel | null)[]} bots the levels of those at the table, with null for a person
 * @returns {string[]}
 */
export function caveats(rules, bots) {
  const winsAtOnce = bots.some((level) => level && BOT_LIMITS[level] >= rules.starting_hand_size);
  const botFirst = winsAtOnce && !rules.race && !rules.finish_round && t("caveat-bot-first");
  return [aboutTargets(rules), botFirst].filter((text) => text !== false);
}

/** @param {Rules} rules */
function aboutTargets(rules) {
  if (!canMakeATarget(rules)) {
    return rules.penalty_digits > 0 ? t("caveat-penalty-first") : t("caveat-never-right");
  }
  const anyDigitFits = DIGITS.every((digit) => digit >= rules.target_min && digit <= rules.target_max);
  return rules.penalty_digits === 0 && !anyDigitFits && t("caveat-stuck", { count: LAST_ROUND });
}
