/** @import { Step } from "./history.js" */

import { sentences, t } from "../language/text.js";
import { el, refill } from "../ui/dom.js";
import { isYou, moveEffect, moveSentence, names, narrate } from "../ui/words.js";
import { VERDICTS } from "./feedback.js";
import { expiredSkipCards } from "./reasons.js";

// The style sheet gives the box this many lines.
const LINES = 3;
const NEWSWORTHY = ["move", "game_finished", "player_resigned", "clock_restarted"];

/** The last few things that happened, beside the keys, where a phone shows them without scrolling. */
export class News {
  element = el("ol", { "aria-label": t("news-label") });

  /** @param {Step[]} steps */
  update(steps) {
    const latest = steps.filter(({ event }) => NEWSWORTHY.includes(event.type)).slice(-LINES);
    const goal = () => el("li", { class: "goal" }, t("goal"));
    refill(this.element, latest.at(-1)?.event.seq ?? 0, () => (latest.length > 0 ? latest.map(row) : goal()));
  }
}

/** @param {Step} step */
function row(step) {
  const { event, before } = step;
  if (event.type !== "move")
    return el("li", { class: event.type }, sentences(narrate(event, before), expiredSkipCards(step)));
  const [tone, mark] = VERDICTS[event.verdict];
  const move = moveSentence(event);
  const played = isYou(before, [event.seat])
    ? t("event-move-you", { move })
    : t("event-move", { name: names(before, [event.seat]), move });
  return el(
    "li",
    { class: `brief ${tone}` },
    el("span", { class: "sign", "aria-hidden": "true" }, mark),
    el("span", { class: "played" }, played, " "),
    el("span", { class: "effect" }, moveEffect(event, before)),
  );
}
