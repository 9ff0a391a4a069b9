// How a review words a turn.

/** @import { ReviewTurn } from "contract" */
import { count, isolate, typeset } from "../ui/words.js";

/**
 * Without spaces, an expression reads as one word of its sentence.
 * @param {string | null} expression
 */
const compact = (expression) => isolate(typeset(expression ?? "").replaceAll(" ", ""));

/** @type {(who: string, turn: ReviewTurn) => string} */
export function whatWasPlayed(who, { verdict, normalized, target }) {
  const played = `${who} played ${compact(normalized)}`;
  switch (verdict) {
    case "correct":
      return `${played}.`;
    case "wrong_result":
      return `${played}, which is not ${target}.`;
    case "not_in_hand":
      return normalized
        ? `${played}, which the hand could not make.`
        : `${who} used a number that was not in the hand.`;
    case "division_by_zero":
      return `${played}, which divides by zero.`;
    case "syntax_error":
      return `${who} played something that was no valid expression.`;
    case "skipped":
      return `${who} skipped.`;
    case "timed_out":
      return `${who} ran out of time.`;
    default:
      return `${who} had not moved when the game was won.`;
  }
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
  if (played === hand.length) return { tone: "good", mark: "★", text: "That emptied the hand." };
  if (!best.expression) return { tone: "plain", mark: "–", text: `There was no way to make ${target}.` };
  if (played === best.used.length) return { tone: "good", mark: "✓", text: "That was the best play." };

  const gain = best.used.length === hand.length ? "won" : `used ${count(best.used.length, "digit")}`;
  const text = `${compact(best.expression)} would have ${gain}.`;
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
  if (seconds < 120) return `${seconds.toFixed(1)}\u00a0s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)}\u00a0min` : `${Math.round(seconds / 3600)}\u00a0h`;
}
