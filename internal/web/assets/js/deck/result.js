/** @import { DeckResult, DeckScore } from "contract" */

import { isolate, t } from "../language/text.js";
import { el, spoken } from "../ui/dom.js";
import { faceOf } from "./cards.js";
import { highCardList } from "./reasons.js";

/** @param {DeckResult} result */
export function verdict({ winner, totals }) {
  if (!winner) return t("deck-tie", { count: totals.A });
  return t("deck-winner", {
    player: isolate(winner),
    high: Math.max(totals.A, totals.B),
    low: Math.min(totals.A, totals.B),
  });
}

/**
 * The deck laid out, with the scoring cards marked and each high card explained.
 * @param {DeckResult} result
 */
export function layOut(result) {
  const scoreAt = new Map(result.scores.map((score) => [score.position, score]));
  const cards = result.cards.map((name, i) => card(isolate(faceOf(name)), scoreAt.get(i + 1)));
  const totals = Object.entries(result.totals).map(([player, points]) =>
    el("li", { "data-player": player }, t("deck-total", { player: isolate(player), count: points })),
  );
  const table = el(
    "section",
    { class: "felt stack" },
    el("div", { class: "deck-totals" }, el("h2", {}, verdict(result)), el("ul", { class: "chips" }, totals)),
    el("ol", { class: "deck", "aria-label": t("deck-cards") }, cards),
  );
  return [table, highCardList(result)];
}

/** @type {(face: string, score: DeckScore | undefined) => HTMLElement} */
function card(face, score) {
  if (!score) return el("li", {}, face);
  return el(
    "li",
    { "data-player": score.player },
    face,
    el("small", { "aria-hidden": "true", translate: "no" }, `${score.player} +${score.points}`),
    spoken(t("deck-card-scores", { player: isolate(score.player), points: score.points })),
  );
}
