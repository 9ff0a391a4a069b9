import { isRefusal, retryAfterMs } from "./errors.js";
import { CHANGES, pause, until } from "./waiting.js";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
const LONGEST_URGENT_DELAY_MS = 750;

/** What all of a connection's requests and streams know together. */
export class Health {
  /** @type {Set<Backoff>} */
  #failing = new Set();
  /** @type {Set<object>} the matches and moves for which a delay may cost a turn */
  urgent = new Set();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {"online" | "reconnecting"} */
  get status() {
    return this.#failing.size > 0 ? "reconnecting" : "online";
  }

  /** @type {(backoff: Backoff, failing: boolean) => void} */
  mark(backoff, failing) {
    const before = this.status;
    if (failing) this.#failing.add(backoff);
    else this.#failing.delete(backoff);
    if (this.status !== before) this.#onChange();
  }
}

/** Spaces out the attempts at one request. */
export class Backoff {
  #delay = FIRST_DELAY_MS;
  #health;

  /** @param {Health} health */
  constructor(health) {
    this.#health = health;
  }

  /**
   * Waits for the next attempt or for the signal, or throws the error if another attempt would not help.
   * @param {unknown} error
   * @param {AbortSignal} signal
   */
  async after(error, signal) {
    if (signal.aborted) return;
    if (isRefusal(error)) throw error;
    this.#health.mark(this, true);
    const longest = this.#health.urgent.size > 0 ? LONGEST_URGENT_DELAY_MS : LONGEST_DELAY_MS;
    // Jitter keeps a room full of players from returning in the same instant.
    const delay = Math.min(this.#delay, longest) * (0.5 + Math.random() / 2);
    this.#delay = Math.min(2 * this.#delay, LONGEST_DELAY_MS);
    const wait = until(signal, ...CHANGES);
    await pause(Math.max(delay, retryAfterMs(error)), wait.signal);
    wait.abort();
  }

  reset() {
    this.#delay = FIRST_DELAY_MS;
    this.#health.mark(this, false);
  }
}
