/** @import { Match, MoveEvent, Review, ReviewTurn } from "contract" */
import { getMatch, listAllEvents, reviewGame } from "../api/routes.js";
import { explainReason } from "../language/reasons.js";
import { sentences, t, withFullStop } from "../language/text.js";
import { asTyped } from "../match/feedback.js";
import { isTimed, ownPlayers } from "../match/turn.js";
import { appraisal, elapsed, needsReason, whatWasPlayed } from "../review/words.js";
import { el } from "../ui/dom.js";
import { show } from "../ui/page.js";
import { openHand, targetDisc } from "../ui/tiles.js";
import { gameVictory, isYou, names } from "../ui/words.js";

/** @type {(signal: AbortSignal, id: string, game: string) => Promise<void>} */
export async function reviewScreen(signal, id, game) {
  const match = await getMatch(id, signal);
  const number = Number(game);
  const title = t("review-title", { game: number });
  const obstacle = whyNoReview(match, number);
  const review = obstacle ? null : await reviewGame(id, number, signal);
  const events = review?.turns.some(needsReason) ? await listAllEvents(id, signal) : [];
  const moves = events.filter((event) => event.type === "move").filter((move) => move.game === number);
  const summary =
    review &&
    sentences(withFullStop(gameVictory(match, review.winners, number)), t("review-rounds", { count: review.rounds }));
  const running = match.status === "active" && isTimed(match) && ownPlayers(match).length > 0;
  const back = match.status === "finished" ? t("back-to-result") : t("back-to-match");
  const heading = el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, title),
    el("p", {}, obstacle ?? summary),
    running && el("p", { class: "warning" }, t("review-running")),
    el("a", { class: "button primary", href: `#/match/${id}` }, back),
  );
  show(
    title,
    el("div", { class: "narrow stack" }, heading, gameLinks(match, number), review && rounds(match, review, moves)),
  );
}

/** @type {(match: Match, game: number) => string | null} */
function whyNoReview({ games, rules, status }, game) {
  if (game < 1 || game > games.length) return t("review-unfinished", { game });
  return rules.hidden_hands && status !== "finished" ? t("review-hidden") : null;
}

/** @type {(match: Match, current: number) => HTMLElement | false} */
function gameLinks({ id, games }, current) {
  const links = games.map((_, i) =>
    el(
      "a",
      { href: `#/review/${id}/${i + 1}`, "aria-current": i + 1 === current && "page" },
      t("game-number", { game: i + 1 }),
    ),
  );
  return games.length > 1 && el("div", { class: "switch games", role: "navigation", "aria-label": t("games") }, links);
}

/** @type {(match: Match, review: Review, moves: MoveEvent[]) => HTMLElement[]} */
function rounds(match, review, moves) {
  const firstTurns = review.turns.filter((turn, i) => turn.round !== review.turns[i - 1]?.round);
  return firstTurns.map(({ round, target }) => {
    const turns = review.turns.filter((turn) => turn.round === round).map((turn) => turnRow(match, turn, moves));
    const heading = el("header", {}, el("h2", {}, t("round-number", { round })), targetDisc(target));
    return el("section", { class: "card review" }, heading, el("ol", {}, turns));
  });
}

/** @type {(match: Match, turn: ReviewTurn, moves: MoveEvent[]) => HTMLElement} */
function turnRow(match, turn, moves) {
  const refused = needsReason(turn) && moves.find(({ round, seat }) => round === turn.round && seat === turn.seat);
  const { tone, mark, text } = appraisal(turn);
  return el(
    "li",
    { class: isYou(match, [turn.seat]) ? `${tone} yours` : tone },
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    el(
      "div",
      {},
      el("p", {}, whatWasPlayed(isYou(match, [turn.seat]) ? null : names(match, [turn.seat]), turn), " "),
      refused && [turn.normalized === null && asTyped(refused), el("p", {}, explainReason(refused), " ")],
      el("strong", {}, text),
    ),
    openHand(turn.hand),
    el("span", { class: "muted" }, elapsed(turn.milliseconds)),
  );
}
