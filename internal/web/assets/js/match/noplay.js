/** @import { MoveEvent } from "contract" */
/** @import { Step } from "./history.js" */
import { solve } from "../api/routes.js";
import { t } from "../language/text.js";
import { el, fill } from "../ui/dom.js";
import { announce } from "../ui/page.js";

/** Tells a player who has skipped if the target could not be made at all, so that they do not take it for a mistake. */
export class NoPlayNote {
  element = el("p", { class: "no-play" });
  /** @type {number | undefined} */
  #seq;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {Step<MoveEvent> | undefined} step the viewer's last move in the present game */
  async update(step) {
    if (step?.event.seq === this.#seq) return;
    this.#seq = step?.event.seq;
    fill(this.element);
    const { target, players, rules } = step?.before ?? {};
    const digits = step && players?.[step.event.seat]?.hand;
    if (step?.event.verdict !== "skipped" || !digits || !target) return;
    // Play goes on without it.
    const best = await solve({ digits, target, operators: rules?.operators }, this.#signal).catch(() => null);
    if (!best || best.expression || this.#seq !== step.event.seq) return;
    const text = t("good-skip", { target });
    fill(this.element, text);
    announce(text);
  }
}
