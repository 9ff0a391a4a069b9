// Works out from the log how the table looked at any earlier moment.

import { t } from "../language/text.js";
/** @import { Event, Match, MoveEvent, Player } from "contract" */
/** @import { State } from "./session.js" */
import { mayMove } from "./turn.js";

/**
 * An event, with the match as it stood before and after. Those two differ from the present match in
 * their players, game, round and target. Their turn_seat is the seat that has just moved, and nobody is to move.
 * A player has their resign_reason even before they are resigned.
 * @template {Event} [E=Event]
 * @typedef {{event: E, before: Match, after: Match}} Step
 */

/**
 * @param {State} state
 * @returns {Step[]}
 */
export function retrace({ match, events }) {
  const players = match.players.map((player) => ({ ...player, wins: 0, resigned: false }));
  /** @type {Match} */
  let table = { ...match, players, game: 0, round: 0, target: null, to_move: [] };
  return events.map((logged) => {
    const event = logged.type === "move" && wouldGiveAway(match, logged) ? withoutExpression(logged) : logged;
    const before = table;
    table = { ...before, turn_seat: null, ...changes(before, event) };
    return { event, before, after: table };
  });
}

/**
 * Whether a rival's expression in a race is for the target that the viewer is still thinking about.
 * @type {(match: Match, move: MoveEvent) => boolean}
 */
function wouldGiveAway(match, { game, round, seat, verdict }) {
  const thinking = match.rules.race && mayMove(match) && game === match.game && round === match.round;
  return thinking && !match.your_seats.includes(seat) && verdict !== "skipped" && verdict !== "timed_out";
}

/** @type {(move: MoveEvent) => MoveEvent} */
function withoutExpression(move) {
  const message = move.verdict === "correct" ? t("rival-made") : t("rival-missed");
  return { ...move, message, reason: null, arguments: {}, expression: null, normalized: null, value: null, used: [] };
}

/**
 * @param {Step} step
 * @returns {step is Step<MoveEvent>}
 */
export function isMove(step) {
  return step.event.type === "move";
}

/**
 * @param {Match} table
 * @param {Event} event
 * @returns {Partial<Match>}
 */
function changes(table, event) {
  /** @type {(change: (player: Player) => Partial<Player> | false) => Player[]} */
  const each = (change) => table.players.map((player) => ({ ...player, ...change(player) }));

  switch (event.type) {
    case "game_started":
      return {
        game: event.game,
        players: each(({ seat, resigned }) => ({
          hand: event.hands[seat] ?? null,
          hand_size: resigned ? 0 : table.rules.starting_hand_size,
          has_skip_card: event.skip_cards.includes(seat),
        })),
      };
    case "round_started":
      return { round: event.round, target: event.target };
    case "move":
      return { turn_seat: event.seat, players: each((player) => player.seat === event.seat && moved(player, event)) };
    case "game_finished":
      return { players: each(({ seat }) => ({ wins: event.wins[seat] ?? 0, has_skip_card: false })) };
    case "player_resigned":
      return { players: each(({ seat }) => seat === event.seat && { resigned: true, has_skip_card: false }) };
    default:
      return {};
  }
}

/** @type {(player: Player, move: MoveEvent) => Partial<Player>} */
const moved = (player, move) => ({
  hand: move.hand,
  hand_size: move.hand_size,
  has_skip_card: player.has_skip_card && !move.skip_card_used,
});
