/** @import { Match } from "contract" */
import { duel } from "../api/duel.js";
import { rich } from "../language/rich.js";
import { t } from "../language/text.js";
import { el, refill } from "../ui/dom.js";
import { announce } from "../ui/page.js";
import { isPaused, mayMove } from "./turn.js";

const HURRY_SECONDS = 10;

/** Counts down to the match's deadline. It only shows the time: the server acts on it. */
export class Clock {
  #bar = el("progress", { "aria-hidden": "true" });
  #time = el("span");
  /** @type {Match | null} */
  #match = null;
  /** @type {string | null} the deadline that the player has been warned of */
  #warned = null;

  /** The time left for a turn. */
  element = el("div", { class: "clock", role: "timer", "aria-label": t("clock-label") }, this.#bar, this.#time);

  /** The time left in a pause. */
  countdown = el("p", { class: "countdown", role: "timer" });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#tick(), 100);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Match} match */
  update(match) {
    this.#match = match;
    this.element.hidden = !match.deadline;
    this.#tick();
  }

  #tick() {
    const match = this.#match;
    if (!match?.deadline) return;
    const left = Math.max((Date.parse(match.deadline) - duel.now()) / 1000, 0);
    if (isPaused(match)) this.#showPause(match, Math.min(left, match.rules.pause_seconds));
    else this.#showTurn(match, Math.min(left, match.rules.turn_seconds));
  }

  /** @type {(match: Match, left: number) => void} */
  #showPause({ game }, left) {
    // The deal comes a moment after its deadline, and a 0 would look stuck.
    const seconds = Math.max(Math.ceil(left), 1);
    refill(this.countdown, [game, seconds], () => rich("countdown", { game: game + 1, seconds }));
  }

  /** @type {(match: Match, left: number) => void} */
  #showTurn(match, left) {
    const seconds = Math.ceil(left);
    const hurry = seconds <= HURRY_SECONDS;
    this.#bar.value = left / match.rules.turn_seconds;
    this.element.classList.toggle("hurry", hurry);
    refill(this.#time, seconds, () => clockFace(seconds));

    if (hurry && this.#warned !== match.deadline && mayMove(match)) {
      this.#warned = match.deadline;
      announce(t("seconds-left", { count: seconds }));
    }
  }
}

/** @param {number} seconds */
export function clockFace(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return t("clock-hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
