/** @import { Match } from "contract" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Step } from "./history.js" */

import { isolate, sentences, t } from "../language/text.js";
import { el, spoken } from "../ui/dom.js";
import { gameVictory, isYou, moveSummary, nameOf, outcome, who } from "../ui/words.js";
import { isMove } from "./history.js";
import { moveRow, reviewLink } from "./log.js";
import { inPlayingOrder } from "./players.js";
import { departures, expiredSkipCards, seatsOutBy, whyGameEnded, whyMatchEnded, whyNoTurn } from "./reasons.js";
import { showsSkipCards } from "./turn.js";

/**
 * @param {Step} end the game's last step
 * @param {Step[]} steps
 * @param {HTMLElement} next what leads to the next game: a button, or a countdown
 */
export function gameEnding(end, steps, next) {
  const match = end.after;
  const winners = match.games[match.game - 1]?.winners ?? [];
  return ending(match, winners, [
    el("p", { class: "eyebrow" }, t("after-rounds", { count: match.round })),
    el("h2", {}, gameVictory(match, winners, match.game)),
    remarks(whyGameEnded(match, winners)),
    howItWasWon(match, steps),
    tally(match),
    remarks(expiredSkipCards(end), newSkipCards(match, winners)),
    el("div", { class: "actions" }, next, reviewLink(match, match.game, "link", t("review-this"))),
  ]);
}

/**
 * @param {Match} match
 * @param {Step[]} steps
 * @param {HTMLElement | false} next what a player can do next, which depends on the match's kind
 */
export function matchEnding(match, steps, next) {
  const played = match.game > 0;
  const resigned = seatsOutBy(match, "resigned");
  const over = match.kind === "daily" ? t("daily-challenge") : t("match-over");
  const cause =
    match.finish_reason === "resigned" && resigned.length > 0 && match.players.length > 1
      ? t("resigned-heading", who(match, resigned))
      : over;
  const lastGame = steps.findLast(({ event }) => event.type === "game_finished");
  const decisive = match.finish_reason === "won" ? lastGame : undefined;
  const actions = [
    next,
    lastGame && reviewLink(match, lastGame.after.game, "button", t("review")),
    played && el("a", { class: "button", href: `#/replay/${match.id}` }, t("replay")),
    match.room_id
      ? el(
          "a",
          { class: "button", href: `#/room/${match.room_id}` },
          match.players.length > 1 ? t("standings") : t("homework"),
        )
      : el("a", { class: "button", href: "#/" }, match.kind === "casual" ? t("new-match") : t("home")),
  ];
  return ending(match, match.winners, [
    el("p", { class: "eyebrow" }, cause),
    el("h2", {}, outcome(match)),
    remarks(
      ...departures(match, "removed", "timed_out"),
      whyMatchEnded(match),
      whyNoTurn(match, steps),
      decisive && expiredSkipCards(decisive),
    ),
    decisive && howItWasWon(decisive.after, steps),
    played && match.kind !== "daily" && tally(match),
    el("div", { class: "actions" }, actions),
  ]);
}

/** @type {(match: Match, winners: number[], parts: Child[]) => HTMLElement} */
function ending(match, winners, parts) {
  const won = winners.some((seat) => match.your_seats.includes(seat));
  return el("div", { class: won ? "ending won" : "ending" }, parts);
}

/** @param {(string | null | undefined)[]} texts */
function remarks(...texts) {
  const text = sentences(...texts);
  return text !== "" && el("p", { class: "muted" }, text);
}

/**
 * The games won, in playing order like the players' cards.
 * @param {Match} match
 */
function tally(match) {
  const scores = inPlayingOrder(match).map((player) =>
    el(
      "li",
      {},
      el("span", { class: "name" }, isolate(nameOf(player))),
      spoken(": "),
      el("span", { class: "tile" }, player.wins),
    ),
  );
  return el("ul", { class: "score", "aria-label": t("games-won") }, scores);
}

/** @type {(match: Match, winners: number[]) => string | null} */
function newSkipCards(match, winners) {
  const seats = match.order.filter((seat) => !winners.includes(seat) && !match.players[seat]?.resigned);
  if (seats.length === 0 || !showsSkipCards(match)) return null;
  return isYou(match, seats) ? t("card-given-you") : t("card-given", who(match, seats));
}

/**
 * In a race, the winning expression. Taking turns, the whole of the last round.
 * @type {(match: Match, steps: Step[]) => HTMLElement}
 */
function howItWasWon({ game, round, rules }, steps) {
  const moves = steps.filter(isMove).filter(({ event }) => event.game === game && event.round === round);
  const winning = moves.find(({ event }) => event.hand_size === 0);
  if (rules.race && winning) return el("p", { class: "winning" }, moveSummary(winning.event));
  return el("ol", { class: "last-round", "aria-label": t("last-round-label") }, moves.map(moveRow));
}
