/** @import { DeckResult } from "contract" */

import { isolate, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { faceOf, pointsOf } from "./cards.js";

/**
 * Each high card, with the cards after it that decided whether it scored.
 * @param {DeckResult} result
 */
export function highCardList(result) {
  const rows = result.cards.flatMap((name, index) => (pointsOf(name) > 0 ? highCard(result, name, index + 1) : []));
  return el("section", { class: "card stack" }, el("h2", {}, t("deck-high")), el("ol", { class: "reasons" }, rows));
}

/** @type {(result: DeckResult, name: string, position: number) => HTMLElement} */
function highCard({ cards, scores }, name, position) {
  const score = scores.find((score) => score.position === position);
  const following = cards.slice(position, position + pointsOf(name));
  const card = isolate(name);
  const heading = score
    ? t("deck-scored", { position, card, player: isolate(score.player), points: score.points })
    : t("deck-unscored", { position, card });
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
  return t("deck-none-high", { count: length });
}

/** @type {(name: string, following: string[], position: number) => string} */
function whyNot(name, following, position) {
  const blocker = following.findIndex((card) => pointsOf(card) > 0);
  if (blocker >= 0)
    return t("deck-too-soon", { card: isolate(following[blocker] ?? ""), position: position + blocker + 1 });
  return t(following.length === 0 ? "deck-last-card" : "deck-ends", { count: pointsOf(name), left: following.length });
}
