// How a review words a turn.

/** @import { ReviewTurn } from "contract" */

import { typeset } from "../language/format.js";
import { isolate, t } from "../language/text.js";

/**
 * Without spaces, an expression reads as one word of its sentence.
 * @param {string | null} expression
 */
const compact = (expression) => isolate(typeset(expression ?? "").replaceAll(" ", ""));

/** For each verdict, the message about the viewer's turn and that about another's. */
const PLAYED = /** @type {const} */ ({
  correct: ["played-right-you", "played-right"],
  wrong_result: ["played-wrong-you", "played-wrong"],
  not_in_hand: ["played-not-in-hand-you", "played-not-in-hand"],
  number_not_in_hand: ["played-number-you", "played-number"],
  division_by_zero: ["played-zero-you", "played-zero"],
  syntax_error: ["played-invalid-you", "played-invalid"],
  skipped: ["played-skip-you", "played-skip"],
  timed_out: ["played-late-you", "played-late"],
  none: ["played-nothing-you", "played-nothing"],
});

/**
 * @param {string | null} name isolated, or null for the viewer
 * @param {ReviewTurn} turn
 */
export function whatWasPlayed(name, { verdict, normalized, target }) {
  const [own, theirs] = PLAYED[verdict === "not_in_hand" && !normalized ? "number_not_in_hand" : (verdict ?? "none")];
  return t(name === null ? own : theirs, { name: name ?? "", expression: compact(normalized), target });
}

/**
 * Whether only the move's own message says what was wrong with it.
 * @param {ReviewTurn} turn
 */
export const needsReason = ({ verdict }) => verdict === "syntax_error" || verdict === "not_in_hand";

/**
 * How a turn compares with the best play.
 * @param {ReviewTurn} turn
 */
export function appraisal({ verdict, hand, used, best, target }) {
  const played = verdict === "correct" ? used.length : 0;
  if (played === hand.length) return { tone: "good", mark: "★", text: t("appraisal-emptied") };
  if (!best.expression) return { tone: "plain", mark: "–", text: t("appraisal-none", { target }) };
  if (played === best.used.length) return { tone: "good", mark: "✓", text: t("appraisal-best") };

  const expression = compact(best.expression);
  const text =
    best.used.length === hand.length
      ? t("appraisal-would-win", { expression })
      : t("appraisal-would-use", { expression, count: best.used.length });
  if (verdict === "correct") return { tone: "plain", mark: "↑", text };
  const noMove = verdict === null || verdict === "skipped" || verdict === "timed_out";
  return noMove ? { tone: "plain", mark: "»", text } : { tone: "bad", mark: "✕", text };
}

/**
 * How long a turn took.
 * @param {number} milliseconds
 */
export function elapsed(milliseconds) {
  const seconds = milliseconds / 1000;
  if (seconds < 120) return t("elapsed-seconds", { seconds });
  return seconds < 7200
    ? t("elapsed-minutes", { minutes: Math.round(seconds / 60) })
    : t("elapsed-hours", { hours: Math.round(seconds / 3600) });
}
