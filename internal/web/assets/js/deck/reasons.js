/** @import { DeckResult } from "contract" */
import { el } from "../ui/dom.js";
import { count } from "../ui/words.js";
import { faceOf, pointsOf } from "./cards.js";

/**
 * Each high card, with the cards after it that decided whether it scored.
 * @param {DeckResult} result
 */
export function highCardList(result) {
  const rows = result.cards.flatMap((name, index) => (pointsOf(name) > 0 ? highCard(result, name, index + 1) : []));
  return el("section", { class: "card stack" }, el("h2", {}, "The high cards"), el("ol", { class: "reasons" }, rows));
}

/** @type {(result: DeckResult, name: string, position: number) => HTMLElement} */
function highCard({ cards, scores }, name, position) {
  const score = scores.find((score) => score.position === position);
  const following = cards.slice(position, position + pointsOf(name));
  const heading = `Card ${position}, ${name}: ${score ? `${score.player} scores ${score.points}` : "no score"}`;
  const reason = score ? whyScored(following) : whyNot(name, following, position);
  const faces = [name, ...following].map((card, i) =>
    el("span", { class: i > 0 && pointsOf(card) > 0 ? "tile blocker" : "tile" }, faceOf(card)),
  );
  return el(
    "li",
    { "data-scorer": score?.player },
    el("strong", {}, heading),
    el("span", { class: "tiles small", "aria-hidden": "true", translate: "no" }, faces),
    el("p", { class: "muted" }, reason),
  );
}

/** @param {string[]} following */
function whyScored({ length }) {
  return length === 1 ? "The next card is not high." : `None of the next ${length} cards is high.`;
}

/** @type {(name: string, following: string[], position: number) => string} */
function whyNot(name, following, position) {
  const blocker = following.findIndex((card) => pointsOf(card) > 0);
  if (blocker >= 0) return `The ${following[blocker]} at ${position + blocker + 1} comes too soon.`;
  const left = following.length === 0 ? "it is the last card" : `the deck ends after ${following.length}`;
  return `It needs ${count(pointsOf(name), "more card")}, but ${left}.`;
}
