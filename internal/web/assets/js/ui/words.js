// How the client words things, so that the screen and the screen reader say the same.

import { duration, listOf, typeset } from "../language/format.js";
import { explainReason } from "../language/reasons.js";
import { isolate, joinBy, sentences, t, withFullStop } from "../language/text.js";
/** @import { Event, Match, MoveEvent, Player, Rules } from "contract" */
import { hasHost, isPaused, isPractice, mayMove, showsSkipCards } from "../match/turn.js";

// The server gives this name to whoever has been erased.
const FORMER_PLAYER = "Former player";

/**
 * A class's name for a pupil can be twice as long as a seat's.
 * @param {string} name
 */
export const seatName = (name) => [...name].slice(0, 32).join("").trim();

/**
 * A player's name. Those that the server gives are English, and so are translated.
 * @param {{name: string, bot_level?: Player["bot_level"]}} player
 */
export function nameOf({ name, bot_level }) {
  if (!bot_level) return name === FORMER_PLAYER ? t("former-player") : name;
  const bot = t(/** @type {const} */ ({ easy: "bot-easy", medium: "bot-medium", hard: "bot-hard" })[bot_level]);
  const number = name.match(/\d+$/)?.[0];
  return number ? t("bot-numbered", { bot, number }) : bot;
}

/** @param {Player[]} players */
export function versus(players) {
  const seated = players.map((player) => isolate(nameOf(player)));
  return joinBy("versus", seated) || t("empty-table");
}

/** @type {(match: Match, seats: number[]) => string} */
export const names = (match, seats) => listOf(seats.map((seat) => nameOf(match.players[seat] ?? { name: "" })));

/**
 * The values for a message about some players.
 * @type {(match: Match, seats: number[]) => {names: string, count: number}}
 */
export const who = (match, seats) => ({ names: names(match, seats), count: seats.length });

/** @type {(match: Match, seats: number[]) => boolean} */
export const isYou = (match, seats) =>
  seats.length === 1 && match.your_seats.length === 1 && seats[0] === match.your_seats[0];

/** @type {(expression: string, value: string | number | null) => string} */
export const equation = (expression, value) => isolate(`${typeset(expression)} = ${value}`);

/**
 * What a move came to, without naming the player.
 * @param {MoveEvent} move
 */
export function moveSummary(move) {
  if (move.verdict === "correct" && move.normalized) return equation(move.normalized, move.value);
  if (move.verdict === "skipped") return t("move-skipped");
  if (move.verdict === "timed_out") return t("move-timed-out");
  return explainReason(move);
}

/**
 * What a move did to the hand.
 * @param {MoveEvent} move
 * @param {Match} before
 */
export function moveEffect(move, before) {
  if (move.verdict === "correct") {
    return move.hand_size === 0 ? t("move-cleared") : t("move-left", { count: move.hand_size });
  }
  if (move.skip_card_used && showsSkipCards(before)) return t("move-card-used");
  const drawn = move.hand_size - (before.players[move.seat]?.hand_size ?? 0);
  if (drawn === 0) return t("move-no-penalty");
  return move.drawn
    ? t("move-drew", { digits: listOf(move.drawn), count: drawn })
    : t("move-drew-hidden", { count: drawn });
}

/** @param {MoveEvent} move */
export const moveSentence = (move) =>
  move.verdict === "correct" && move.normalized ? withFullStop(moveSummary(move)) : moveSummary(move);

/** More winners than this are counted, not named. */
const WINNERS_NAMED = 3;

/** @type {(match: Match, winners: number[], game: number) => string} */
export function gameVictory(match, winners, game) {
  if (isYou(match, winners)) return t("game-won-you", { game });
  if (winners.length > WINNERS_NAMED) return t("game-won-many", { count: winners.length, game });
  return t("game-won", { ...who(match, winners), game });
}

/** @param {Match} match */
function matchVictory(match) {
  const { winners } = match;
  if (isYou(match, winners)) return t("match-won-you");
  if (winners.length > WINNERS_NAMED) return t("match-won-many", { count: winners.length });
  return t("match-won", who(match, winners));
}

/** @type {(match: Match, seats: number[]) => string} */
export function removal(match, seats) {
  const you = isYou(match, seats);
  if (hasHost(match)) return you ? t("host-removed-you") : t("host-removed", who(match, seats));
  return you ? t("operator-removed-you") : t("operator-removed", who(match, seats));
}

/** @type {(match: Match, seats: number[]) => string} */
export function ranOutOfTime(match, seats) {
  const casual = match.kind === "casual";
  if (isYou(match, seats)) return t(casual ? "timed-out-thrice-you" : "timed-out-twice-you");
  return t(casual ? "timed-out-thrice" : "timed-out-twice", who(match, seats));
}

/**
 * Why some players are out of a match.
 * @type {(match: Match, seats: number[], reason: Player["resign_reason"] | undefined) => string}
 */
export function departure(match, seats, reason) {
  if (reason === "removed") return removal(match, seats);
  if (reason === "timed_out") return ranOutOfTime(match, seats);
  return isYou(match, seats) ? t("resigned-you") : t("resigned", who(match, seats));
}

/** @param {Match} match a finished one */
export function outcome(match) {
  if (match.kind === "daily") return match.winners.length > 0 ? t("daily-complete") : t("daily-over");
  if (match.winners.length > 0) return matchVictory(match);
  if (match.finish_reason === "resigned") return isPractice(match) ? t("practice-over") : t("match-given-up");
  return match.finish_reason === "cancelled" ? t("match-cancelled") : t("match-expired");
}

/** @param {Match} match an active one */
export function whoseTurn(match) {
  if (isPaused(match)) return t("get-ready");
  if (match.rules.race && !mayMove(match)) {
    const left = match.to_move;
    if (match.your_seats.length === 0) return t("race-on");
    if (left.length === 1) return t("waiting-for", { name: names(match, left) });
    return t("waiting-for-players", { count: left.length });
  }
  const seats = [match.turn_seat ?? 0];
  return isYou(match, seats) ? t("your-turn") : t("their-turn", { name: names(match, seats) });
}

/**
 * A warning that the game ends with this round, or null if no hand is empty.
 * @param {Match} match
 */
export function lastTurn(match) {
  const out = match.players.filter((player) => player.hand_size === 0 && !player.resigned).map(({ seat }) => seat);
  if (match.turn_seat === null || out.length === 0) return null;
  if (match.your_seats.includes(match.turn_seat)) return t("last-turn", who(match, out));
  return isYou(match, out) ? t("last-round-you") : t("last-round", who(match, out));
}

/**
 * An event as a sentence, or null if it is not worth one.
 * @param {Event} event
 * @param {Match} before
 */
export function narrate(event, before) {
  switch (event.type) {
    case "player_joined":
      return t("event-joined", {
        name: isolate(nameOf(before.players.find(({ id }) => id === event.player_id) ?? event)),
      });
    case "player_left":
      return t(event.removed ? "event-removed" : "event-left", { name: isolate(nameOf(event)) });
    case "round_started":
      return t("event-round", { game: event.game, round: event.round, target: event.target });
    case "move":
      return sentences(
        t("event-move", { name: names(before, [event.seat]), move: moveSentence(event) }),
        moveEffect(event, before),
      );
    case "game_finished":
      return withFullStop(gameVictory(before, event.winners, event.game));
    case "player_resigned":
      return departure(before, [event.seat], before.players[event.seat]?.resign_reason);
    case "clock_restarted":
      return t("event-clock-restarted");
    case "match_finished":
      return withFullStop(outcome(before));
    case "rematch_offered":
      return t("event-rematch");
    default:
      return null;
  }
}

/** @param {Rules} rules */
export function ruleSummary(rules) {
  return [
    rules.race && t("race"),
    t("chip-wins", { count: rules.wins_needed }),
    t("chip-digits", { count: rules.starting_hand_size }),
    t("chip-targets", { min: rules.target_min, max: rules.target_max }),
    rules.penalty_digits > 0 ? t("chip-penalty", { count: rules.penalty_digits }) : t("skip-free"),
    rules.turn_seconds > 0 &&
      t(rules.race ? "chip-round-time" : "chip-turn-time", { time: duration(rules.turn_seconds) }),
    rules.pause_seconds > 0 && t("chip-pause", { time: duration(rules.pause_seconds) }),
    rules.operators === "+-" && t("chip-plus-minus"),
    rules.clearable_targets && t("clearable-targets"),
    !rules.show_value && t("chip-no-value"),
    rules.finish_round && t("chip-finish-round"),
    rules.hidden_hands && t("chip-hidden"),
  ].filter((text) => text !== false);
}
