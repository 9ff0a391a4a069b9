/** @import { MoveEvent, Solution, Verdict } from "contract" */
/** @import { Step } from "./history.js" */
import { solve } from "../api/routes.js";
import { labels, t } from "../language/text.js";
import { el, refill, reveal } from "../ui/dom.js";
import { announce, complain } from "../ui/page.js";
import { tileRow } from "../ui/tiles.js";
import { equation, isYou, moveEffect, moveSummary, names } from "../ui/words.js";

/** @type {Record<Verdict, [tone: string, mark: string]>} */
export const VERDICTS = {
  correct: ["good", "✓"],
  wrong_result: ["bad", "✕"],
  not_in_hand: ["bad", "✕"],
  division_by_zero: ["bad", "✕"],
  syntax_error: ["bad", "✕"],
  skipped: ["plain", "»"],
  timed_out: ["plain", "»"],
};

/**
 * Explains a move, and offers the best play that there was.
 * @param {Step<MoveEvent>} step
 * @param {AbortSignal} signal
 * @param {boolean} offerBest
 */
export function feedback(step, signal, offerBest = true) {
  const { event: move, before } = step;
  const [tone, mark] = VERDICTS[move.verdict];
  const heading = isYou(before, [move.seat]) ? t("your-move") : t("their-move", { name: names(before, [move.seat]) });
  const words = el(
    "div",
    {},
    el("h2", { class: "eyebrow" }, labels(heading, t("target-number", { target: before.target ?? 0 }))),
    asTyped(move),
    el("p", {}, el("strong", {}, moveSummary(move)), " ", el("span", { class: "muted" }, moveEffect(move, before))),
    offerBest && move.hand_size > 0 && bestPlayOffer(step, signal),
  );
  return el(
    "section",
    { class: `feedback card ${tone}` },
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    words,
  );
}

/**
 * A wrong expression, unless its explanation quotes it or the server keeps it from strangers.
 * @param {MoveEvent} move
 */
export function asTyped({ verdict, expression, normalized, message }) {
  const quoted = normalized !== null && message.includes(normalized);
  const wanted = VERDICTS[verdict][0] === "bad" && !quoted && expression !== null;
  return wanted && el("p", { class: "typed", translate: "no" }, expression);
}

/** @type {(step: Step<MoveEvent>, signal: AbortSignal) => HTMLElement} */
function bestPlayOffer({ event: move, before }, signal) {
  const digits = before.players[move.seat]?.hand ?? [];
  const target = before.target ?? 0;
  const offer = el("div", { class: "best" }, el("button", { class: "link", onclick }, t("best-show")));

  function onclick() {
    solve({ digits, target, operators: before.rules.operators }, signal).then((best) => {
      const appraisal = appraise(best, move, target);
      refill(offer, appraisal, () => [tileRow(digits), el("p", {}, appraisal)]);
      reveal(offer);
      announce(appraisal);
    }, complain);
  }
  return offer;
}

/** @type {(best: Solution, move: MoveEvent, target: number) => string} */
function appraise(best, move, target) {
  if (!best.expression) return t("best-none", { target });
  if (best.used.length <= move.used.length) return t("best-played");
  const play = equation(best.expression, target).replaceAll(" ", "\u00a0");
  return t("best-was", { count: best.used.length, play });
}
