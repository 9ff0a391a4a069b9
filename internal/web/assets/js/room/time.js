/** @import { Room } from "contract" */
/** @import { Child } from "../ui/dom.js" */
import { duel } from "../api/duel.js";
import { rich } from "../language/rich.js";
import { clockFace } from "../match/clock.js";
import { el, refill } from "../ui/dom.js";

/** The longest that a room can run, which the set-up form offers as no limit. */
export const UNLIMITED_MINUTES = 1440;

const HURRY_SECONDS = 60;
const HOUR_SECONDS = 3600;

/** Counts down to a room's end. It only shows the time: the server acts on it. */
export class TimeLeft {
  element = el("span", { class: "time-left", role: "timer", hidden: true });
  /** @type {Room | null} */
  #room = null;
  #word;

  /**
   * @param {AbortSignal} signal
   * @param {(time: string) => Child | Child[]} word
   */
  constructor(signal, word = (time) => rich("time-left", { time })) {
    this.#word = word;
    const ticking = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Room} room */
  update(room) {
    this.#room = room;
    this.#tick();
  }

  #tick() {
    const room = this.#room;
    if (!room) return;
    const left = Math.ceil((Date.parse(room.ends_at ?? "") - duel.now()) / 1000);
    const seconds = Math.min(Math.max(left, 0), room.minutes * 60);
    const farOff = (room.solo || room.minutes === UNLIMITED_MINUTES) && seconds > HOUR_SECONDS;
    this.element.hidden = room.status !== "active" || farOff;
    if (this.element.hidden) return;
    this.element.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    refill(this.element, seconds, () => this.#word(clockFace(seconds)));
  }
}
