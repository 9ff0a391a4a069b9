/** @import { DeckResult, DeckScore } from "contract" */
import { el, spoken } from "../ui/dom.js";
import { count, isolate } from "../ui/words.js";
import { faceOf } from "./cards.js";
import { highCardList } from "./reasons.js";

/** @param {DeckResult} result */
export function verdict({ winner, totals }) {
  if (!winner) return `A tie at ${count(totals.A, "point")} each`;
  return `Player ${winner} wins, ${Math.max(totals.A, totals.B)} to ${Math.min(totals.A, totals.B)}`;
}

/**
 * The deck laid out, with the scoring cards marked and each high card explained.
 * @param {DeckResult} result
 */
export function layOut(result) {
  const scoreAt = new Map(result.scores.map((score) => [score.position, score]));
  const cards = result.cards.map((name, i) => card(isolate(faceOf(name)), scoreAt.get(i + 1)));
  const totals = Object.entries(result.totals).map(([player, points]) =>
    el("li", { "data-player": player }, `Player ${player}: ${count(points, "point")}`),
  );
  const table = el(
    "section",
    { class: "felt stack" },
    el("div", { class: "deck-totals" }, el("h2", {}, verdict(result)), el("ul", { class: "chips" }, totals)),
    el("ol", { class: "deck", "aria-label": "The cards, in the order turned" }, cards),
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
    spoken(`: player ${score.player} scores ${score.points}`),
  );
}
