// How the client words things, so that the screen and the screen reader say the same.

/** @import { Event, Match, MoveEvent, Player, Rules } from "contract" */
import { hasHost, isPaused, isPractice, mayMove } from "../match/turn.js";

const list = new Intl.ListFormat("en-GB");
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time as the API gives it */
export const dateAndTime = (time) => moment.format(new Date(time));

/** @type {(n: number, noun: string, plural?: string) => string} */
export const count = (n, noun, plural = `${noun}s`) => `${n} ${n === 1 ? noun : plural}`;

/** @param {string[]} names */
export const nameList = (names) => list.format(names.map(isolate));

const collator = new Intl.Collator(undefined, { numeric: true });

/** @type {(a: {name: string}, b: {name: string}) => number} */
export const byName = (a, b) => collator.compare(a.name, b.name);

/**
 * A class's name for a pupil can be twice as long as a seat's.
 * @param {string} name
 */
export const shorten = (name) => [...name].slice(0, 32).join("").trim();

/** @param {number[]} digits */
export const digitList = (digits) => list.format(digits.map(isolate));

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Wraps a name, a code or an expression in Unicode isolates. It is then not translated, and a right-to-left one
 * cannot reorder the sentence around it. Every one that is shown goes through this.
 * @param {string | number} text
 */
export const isolate = (text) => `\u2068${String(text).replace(/[\u2068\u2069]/g, "")}\u2069`;

/** @type {(match: Match, seats: number[]) => string} */
export const names = (match, seats) => nameList(seats.map((seat) => match.players[seat]?.name ?? ""));

/** @type {(match: Match, seats: number[]) => boolean} */
export const isYou = (match, seats) =>
  seats.length === 1 && match.your_seats.length === 1 && seats[0] === match.your_seats[0];

/**
 * Sets the server's ASCII arithmetic in proper signs, with room around those between two operands.
 * @param {string} text
 */
export function typeset(text) {
  return text
    .replace(/([\d)])([-+*/])/g, "$1 $2 ")
    .replaceAll("*", "×")
    .replaceAll("/", "÷")
    .replaceAll("-", "−");
}

/** @type {(expression: string, value: string | number | null) => string} */
export const equation = (expression, value) => isolate(`${typeset(expression)} = ${value}`);

/**
 * A sentence from the server about an expression, with that expression typeset.
 * @param {{message: string, normalized: string | null}} judged
 */
export function explain({ message, normalized }) {
  return normalized ? message.replace(normalized, (text) => isolate(typeset(text))) : message;
}

/**
 * What a move came to, without naming the player.
 * @param {MoveEvent} move
 */
export function moveSummary(move) {
  if (move.verdict === "correct" && move.normalized) return equation(move.normalized, move.value);
  if (move.verdict === "skipped") return "Skipped.";
  if (move.verdict === "timed_out") return "Ran out of time.";
  return explain(move);
}

/**
 * What a move did to the hand.
 * @param {MoveEvent} move
 * @param {Match} before
 */
export function moveEffect(move, before) {
  if (move.verdict === "correct") {
    return move.hand_size === 0 ? "Hand cleared." : `${count(move.hand_size, "digit")} left.`;
  }
  if (move.skip_card_used) return "The Skip card paid for it.";
  const drawn = move.hand_size - (before.players[move.seat]?.hand_size ?? 0);
  if (drawn === 0) return "No penalty.";
  return `Drew ${move.drawn ? digitList(move.drawn) : count(drawn, "digit")}.`;
}

/** @param {MoveEvent} move */
export const moveSentence = (move) => moveSummary(move).replace(/\.?$/, ".");

/** @type {(match: Match, winners: number[], prize: string) => string} */
export const victory = (match, winners, prize) => {
  if (isYou(match, winners)) return `You win ${prize}`;
  if (winners.length > 3) return `${winners.length} players share ${prize}`;
  return `${names(match, winners)} ${winners.length === 1 ? "wins" : "share"} ${prize}`;
};

/** @type {(match: Match, seats: number[]) => string} */
export function removal(match, seats) {
  const you = isYou(match, seats);
  if (hasHost(match)) return you ? "The host removed you." : `The host removed ${names(match, seats)}.`;
  return you ? "The server’s operator removed you." : `The server’s operator removed ${names(match, seats)}.`;
}

/** @type {(match: Match, seats: number[]) => string} */
export function ranOutOfTime(match, seats) {
  const who = isYou(match, seats) ? "You" : names(match, seats);
  return match.kind === "casual"
    ? `${who} ran out of time three turns in a row.`
    : `${who} ran out of time two turns in a row.`;
}

/**
 * Why some players are out of a match.
 * @type {(match: Match, seats: number[], reason: Player["resign_reason"] | undefined) => string}
 */
export function departure(match, seats, reason) {
  if (reason === "removed") return removal(match, seats);
  if (reason === "timed_out") return ranOutOfTime(match, seats);
  return isYou(match, seats) ? "You resigned." : `${names(match, seats)} resigned.`;
}

/** @param {Match} match a finished one */
export function outcome(match) {
  if (match.kind === "daily") return match.winners.length > 0 ? "Challenge complete" : "The attempt is over";
  if (match.winners.length > 0) return victory(match, match.winners, "the match");
  if (isPractice(match) && match.finish_reason === "resigned") return "Practice is over";
  return match.finish_reason === "cancelled" ? "The match was cancelled" : "The match expired";
}

/** @param {Match} match an active one */
export function whoseTurn(match) {
  if (isPaused(match)) return "Get ready";
  if (match.rules.race && !mayMove(match)) {
    const left = match.to_move;
    if (match.your_seats.length === 0) return "The race is on";
    return `Waiting for ${left.length === 1 ? names(match, left) : count(left.length, "player")}`;
  }
  const seats = [match.turn_seat ?? 0];
  return isYou(match, seats) ? "Your turn" : `${names(match, seats)}’s turn`;
}

/**
 * A warning that the game ends with this round, or null if no hand is empty.
 * @param {Match} match
 */
export function lastTurn(match) {
  const out = match.players.filter((player) => player.hand_size === 0 && !player.resigned).map(({ seat }) => seat);
  if (match.turn_seat === null || out.length === 0) return null;
  const who = isYou(match, out) ? "you have" : `${names(match, out)} ${out.length === 1 ? "has" : "have"}`;
  if (!match.your_seats.includes(match.turn_seat)) return `Last round: ${who} no digits left.`;
  return `Last turn: ${who} no digits left. Empty your hand to share the game.`;
}

/**
 * An event as a sentence, or null if it is not worth one.
 * @param {Event} event
 * @param {Match} before
 */
export function narrate(event, before) {
  switch (event.type) {
    case "player_joined":
      return `${isolate(event.name)} joined.`;
    case "player_left":
      return `${isolate(event.name)} ${event.removed ? "was removed by the host" : "left"}.`;
    case "round_started":
      return `Game ${event.game}, round ${event.round}: the target is ${event.target}.`;
    case "move":
      return `${names(before, [event.seat])}: ${moveSentence(event)} ${moveEffect(event, before)}`;
    case "game_finished":
      return `${victory(before, event.winners, `game ${event.game}`)}.`;
    case "player_resigned":
      return departure(before, [event.seat], before.players[event.seat]?.resign_reason);
    case "clock_restarted":
      return "The server was away, so the clock starts again.";
    case "match_finished":
      return `${outcome(before)}.`;
    case "rematch_offered":
      return "A rematch was offered.";
    default:
      return null;
  }
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 3600 === 0) return count(seconds / 3600, "hour");
  return seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
}

/** @param {Rules} rules */
export function ruleSummary(rules) {
  return [
    rules.race && "Race",
    `First to ${count(rules.wins_needed, "game")}`,
    `${count(rules.starting_hand_size, "digit")} each`,
    `Targets ${rules.target_min}–${rules.target_max}`,
    `Penalty of ${count(rules.penalty_digits, "digit")}`,
    rules.turn_seconds > 0 && `${duration(rules.turn_seconds)} a ${rules.race ? "round" : "turn"}`,
    rules.pause_seconds > 0 && `${duration(rules.pause_seconds)} before a deal`,
    rules.operators === "+-" && "Plus and minus only",
    rules.clearable_targets && "Targets that fit the hand",
    !rules.show_value && "No running value",
    rules.finish_round && "Rounds played out",
    rules.hidden_hands && "Hidden hands",
  ].filter((text) => text !== false);
}
