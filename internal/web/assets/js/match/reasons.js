// Why a game or a match ended as it did, and what that took from the players.

import { t } from "../language/text.js";
/** @import { Match, Player } from "contract" */
/** @import { Step } from "./history.js" */
import { departure, isYou, ranOutOfTime, who } from "../ui/words.js";
import { hasHost, showsSkipCards } from "./turn.js";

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
  if (event.type !== "game_finished" || seats.length === 0 || !showsSkipCards(before)) return null;
  return isYou(before, seats) ? t("card-expired-you") : t("card-expired", who(before, seats));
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
    return t("why-fewest", { count: LAST_ROUND });
  }
  return winners.length > 1 ? t("why-shared-game") : null;
}

/**
 * Explains a match that has no single plain winner, or is null.
 * @param {Match} match
 */
export function whyMatchEnded(match) {
  const shared = match.winners.length > 1;
  switch (match.finish_reason) {
    case "cancelled":
      if (!hasHost(match)) return t("why-operator-cancelled");
      return match.is_host ? t("why-you-cancelled") : t("why-host-cancelled");
    case "expired":
      return whyExpired(match);
    case "resigned":
      return shared ? t("why-only-bots") : null;
    default:
      return shared ? t("why-shared-match", { count: match.rules.wins_needed }) : null;
  }
}

/** @param {Match} match */
function whyExpired(match) {
  if (match.order.length === 0) return t("why-never-started");
  const people = match.players.filter((player) => !player.bot_level && !player.resigned);
  const seats = people.map(({ seat }) => seat);
  if (people.every(({ timeouts }) => timeouts > timeoutsAllowed(match))) return ranOutOfTime(match, seats);
  if (match.rules.race && match.players.length === 1 && match.round === LAST_ROUND)
    return t("why-digits-left", { count: LAST_ROUND });
  return t("why-idle");
}

/**
 * Explains a classic match that was won before the viewer could move, or is null.
 * @type {(match: Match, steps: Step[]) => string | null}
 */
export function whyNoTurn({ rules, finish_reason, your_seats }, steps) {
  const moved = steps.some(({ event }) => event.type === "move" && your_seats.includes(event.seat));
  if (rules.race || finish_reason !== "won" || your_seats.length === 0 || moved) return null;
  return t("why-no-turn");
}
