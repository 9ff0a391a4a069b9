/** @import { Event, Match, MoveEvent } from "contract" */
/** @import { Step } from "./history.js" */

import { labels, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { moveEffect, moveSummary, names, narrate } from "../ui/words.js";
import { asTyped, VERDICTS } from "./feedback.js";
import { isMove } from "./history.js";
import { expiredSkipCards } from "./reasons.js";

/** What has happened so far, newest first. */
export class Log {
  // It scrolls, so the keyboard must be able to reach it.
  #list = el("ol", { reversed: true, tabindex: 0, "aria-label": t("moves-label") });
  /** @type {{event: Event, row: HTMLElement | null}[]} */
  #shown = [];

  element = el("section", { class: "log card" }, el("h2", { class: "eyebrow" }, t("moves")), this.#list);

  /** @param {Step[]} steps */
  update(steps) {
    // An event is replaced when its hidden hands or its expression are revealed.
    const firstChange = this.#shown.findIndex(({ event }, i) => event !== steps[i]?.event);
    if (firstChange >= 0) for (const { row } of this.#shown.splice(firstChange)) row?.remove();
    for (const step of steps.slice(this.#shown.length)) {
      const row = isMove(step) ? moveRow(step) : noteRow(step);
      this.#shown.push({ event: step.event, row });
      if (row) this.#list.prepend(row);
    }
  }
}

/** @param {Step<MoveEvent>} step */
export function moveRow({ event: move, before }) {
  const [tone, mark] = VERDICTS[move.verdict];
  return el(
    "li",
    { class: `move ${tone}` },
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    el(
      "div",
      {},
      el("p", { class: "muted" }, labels(names(before, [move.seat]), moveEffect(move, before))),
      asTyped(move),
      el("p", {}, moveSummary(move)),
    ),
  );
}

/** @param {Step} step */
function noteRow(step) {
  const { event, before } = step;
  const text = narrate(event, before);
  if (!text) return null;
  const review =
    event.type === "game_finished" && reviewLink(before, event.game, "link", t("review-game", { game: event.game }));
  const expired = expiredSkipCards(step);
  return el(
    "li",
    { class: `note ${event.type}` },
    el("p", {}, text),
    review,
    expired && el("p", { class: "muted" }, expired),
  );
}

/**
 * A link to a finished game's review, unless that would show hands that are still hidden.
 * @type {(match: Match, game: number, look: string, label: string) => HTMLElement | false}
 */
export function reviewLink(match, game, look, label) {
  const open = !match.rules.hidden_hands || match.status === "finished";
  return open && el("a", { class: look, href: `#/review/${match.id}/${game}` }, label);
}
