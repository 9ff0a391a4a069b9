// Why a game or a match ended as it did, and what that took from the players.

/** @import { Match } from "contract" */
/** @import { Step } from "./history.js" */
import { count, isYou, names } from "../ui/words.js";

const LAST_ROUND = 100;
const DAY_MS = 86_400_000;

/**
 * Says whose Skip cards were still unspent when a game ended, or is null.
 * @param {Step} step
 */
export function expiredSkipCards({ event, before }) {
  const seats = before.players.filter((player) => player.has_skip_card).map(({ seat }) => seat);
  if (event.type !== "game_finished" || seats.length === 0) return null;
  if (seats.length > 1) return `The unspent Skip cards of ${names(before, seats)} have expired.`;
  return `${isYou(before, seats) ? "Your" : `${names(before, seats)}’s`} unspent Skip card has expired.`;
}

/**
 * The seats of those whom the host took out of play.
 * @param {Step[]} steps
 */
export const removedSeats = (steps) =>
  steps.flatMap(({ event }) => (event.type === "player_resigned" && event.removed ? [event.seat] : []));

/**
 * Explains a game that no single empty hand decided, or is null.
 * @param {Match} match as the game left it
 * @param {number[]} winners
 */
export function whyGameEnded(match, winners) {
  if (winners.some((seat) => match.players[seat]?.hand_size !== 0)) {
    return `After ${LAST_ROUND} rounds, the fewest digits win.`;
  }
  return winners.length > 1 ? "They emptied their hands in the same round." : null;
}

/**
 * Explains a match that has no single plain winner, or is null.
 * @param {Match} match
 * @param {Step[]} steps
 */
export function whyMatchEnded(match, steps) {
  const shared = match.winners.length > 1;
  switch (match.finish_reason) {
    case "cancelled":
      if (match.kind === "rated" || match.kind === "daily") return "The server’s operator cancelled it.";
      return match.is_host ? "You cancelled it." : "The host cancelled it.";
    case "expired":
      return whyExpired(match, steps);
    case "resigned":
      return shared ? "Only bots were left, and they had won equally many games." : whyResigned(match, steps);
    default:
      return shared ? `They reached ${count(match.rules.wins_needed, "win")} in the same game.` : null;
  }
}

/**
 * The log does not say that the server resigned a player, but only it does so at the moment of their timeout.
 * @type {(match: Match, steps: Step[]) => string | null}
 */
function whyResigned(match, steps) {
  const last = steps.findLast(({ event }) => event.type === "player_resigned")?.event;
  const late = steps.find(
    ({ event }) => event.type === "move" && event.verdict === "timed_out" && event.at === last?.at,
  );
  return late && last?.type === "player_resigned" ? ranOutOfTime(match, [last.seat]) : null;
}

/** @type {(match: Match, seats: number[]) => string} */
function ranOutOfTime(match, seats) {
  const turns = match.kind === "casual" ? "three" : "two";
  return `${isYou(match, seats) ? "You" : names(match, seats)} ran out of time ${turns} turns in a row.`;
}

/** @type {(match: Match, steps: Step[]) => string} */
function whyExpired(match, steps) {
  if (match.order.length === 0) return "It did not start within 24 hours.";
  const end = steps.findIndex(({ event }) => event.type === "match_finished");
  const [before = 0, at = 0] = steps.slice(end - 1, end + 1).map(({ event }) => Date.parse(event.at));
  // The log gives no cause, but no turn's clock is longer than a day.
  if (at - before > 2 * DAY_MS) return "Nobody moved for 30 days.";
  if (match.rules.race && match.players.length === 1 && match.round === LAST_ROUND)
    return `Digits were still left after ${LAST_ROUND} rounds.`;
  const people = match.players.filter((player) => !player.bot_level && !player.resigned).map(({ seat }) => seat);
  return ranOutOfTime(match, people);
}
