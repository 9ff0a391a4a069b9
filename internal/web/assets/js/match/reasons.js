// Why a game or a match ended as it did, and what that took from the players.

/** @import { Match, Player } from "contract" */
/** @import { Step } from "./history.js" */
import { count, departure, isYou, names, ranOutOfTime } from "../ui/words.js";
import { hasHost } from "./turn.js";

export const LAST_ROUND = 100;

/**
 * How many turns in a row can run out with no harm beyond the penalty.
 * @param {Match} match
 */
export const timeoutsAllowed = (match) => (match.kind === "casual" ? 2 : 1);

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

/** @type {(match: Match, reason: Player["resign_reason"]) => number[]} */
export const seatsOutBy = ({ players }, reason) =>
  players.filter((player) => player.resigned && player.resign_reason === reason).map(({ seat }) => seat);

/** @param {Match} match */
export const removedSeats = (match) => seatsOutBy(match, "removed");

/**
 * Says who is out of a match for any of some reasons, in a sentence for each.
 * @type {(match: Match, ...reasons: Player["resign_reason"][]) => string[]}
 */
export const departures = (match, ...reasons) =>
  reasons.flatMap((reason) => {
    const seats = seatsOutBy(match, reason);
    return seats.length > 0 ? departure(match, seats, reason) : [];
  });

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
 */
export function whyMatchEnded(match) {
  const shared = match.winners.length > 1;
  switch (match.finish_reason) {
    case "cancelled":
      if (!hasHost(match)) return "The server’s operator cancelled it.";
      return match.is_host ? "You cancelled it." : "The host cancelled it.";
    case "expired":
      return whyExpired(match);
    case "resigned":
      return shared ? "Only bots were left, and they had won equally many games." : null;
    default:
      return shared ? `They reached ${count(match.rules.wins_needed, "win")} in the same game.` : null;
  }
}

/** @param {Match} match */
function whyExpired(match) {
  if (match.order.length === 0) return "It did not start within 24 hours.";
  const people = match.players.filter((player) => !player.bot_level && !player.resigned);
  const seats = people.map(({ seat }) => seat);
  if (people.every(({ timeouts }) => timeouts > timeoutsAllowed(match))) return ranOutOfTime(match, seats);
  if (match.rules.race && match.players.length === 1 && match.round === LAST_ROUND)
    return `Digits were still left after ${LAST_ROUND} rounds.`;
  return "Nobody moved for 30 days.";
}

/**
 * Explains a classic match that was won before the viewer could move, or is null.
 * @type {(match: Match, steps: Step[]) => string | null}
 */
export function whyNoTurn({ rules, finish_reason, your_seats }, steps) {
  const moved = steps.some(({ event }) => event.type === "move" && your_seats.includes(event.seat));
  if (rules.race || finish_reason !== "won" || your_seats.length === 0 || moved) return null;
  return (
    "The match was over before your first turn, because the winner was drawn to move first. " +
    "A race, or playing out the round, gives everyone the same chance."
  );
}
