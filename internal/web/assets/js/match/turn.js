// Who may do what in a match as it stands.

/** @import { Match, Player } from "contract" */

/**
 * Whether the match is waiting for its next deal.
 * @param {Match} match
 */
export const isPaused = (match) => match.status === "active" && match.target === null;

/** @param {Match} match */
export const isPractice = (match) =>
  match.kind === "casual" && match.rules.race && match.players.length === 1 && match.open_seats === 0;

/** @param {Match} match */
export const hasHost = (match) => match.kind !== "rated" && match.kind !== "daily";

/**
 * Whether a player who looks away can lose by it.
 * @param {Match} match
 */
export const isTimed = (match) =>
  match.rules.turn_seconds > 0 || (match.rules.race && match.players.length + match.open_seats > 1);

/**
 * Whether the viewer may move now.
 * @param {Match} match
 */
export const mayMove = (match) => match.to_move.some((seat) => match.your_seats.includes(seat));

/**
 * No player can undo a result that counts, so a room's host may cancel only the matches of others.
 * @param {Match} match
 */
export const mayCancel = (match) =>
  match.is_host && match.status !== "finished" && (match.kind === "casual" || match.your_seats.length === 0);

/** @param {Match} match */
export const mayDelete = (match) => match.is_host && match.kind === "casual";

/**
 * The viewer's players who have not resigned, with the one on turn first. A spectator has none.
 * @param {Match} match
 */
export function ownPlayers(match) {
  const own = match.players.filter((player) => match.your_seats.includes(player.seat) && !player.resigned);
  /** @param {Player} player */
  const onTurn = (player) => Number(player.seat === match.turn_seat);
  return own.toSorted((a, b) => onTurn(b) - onTurn(a));
}

/**
 * The people in the match whom the viewer does not play.
 * @param {Match} match
 */
export const otherPeople = (match) =>
  match.players.filter((player) => !player.bot_level && !match.your_seats.includes(player.seat));

/**
 * With no penalty a Skip card saves nothing, and would only puzzle a beginner.
 * @param {Match} match
 */
export const showsSkipCards = (match) => match.rules.penalty_digits > 0;
