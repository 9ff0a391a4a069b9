import { ApiError } from "./http.js";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
const LONGEST_URGENT_DELAY_MS = 750;

/** @type {Set<Backoff>} */
const waiting = new Set();

/** The state of the page's requests as a whole. Sends "change" when one fails, and when it gets through. */
class Connection extends EventTarget {
  /** Set while a delay may cost the player a turn. */
  urgent = false;

  get lost() {
    return waiting.size > 0;
  }
}

export const connection = new Connection();

/** Spaces out the attempts at one request. */
export class Backoff {
  #delay = FIRST_DELAY_MS;

  /**
   * Waits for the next attempt, or throws the error if another attempt would not help.
   * @param {unknown} error
   * @param {AbortSignal} signal
   */
  async after(error, signal) {
    signal.throwIfAborted();
    if (isRefusal(error)) throw error;
    waiting.add(this);
    connection.dispatchEvent(new Event("change"));

    const longest = connection.urgent ? LONGEST_URGENT_DELAY_MS : LONGEST_DELAY_MS;
    // Jitter keeps a room full of players from returning in the same instant.
    const delay = Math.min(this.#delay, longest) * (0.5 + Math.random() / 2);
    this.#delay = Math.min(2 * this.#delay, LONGEST_DELAY_MS);
    const wait = abortOnChange(signal);
    await pause(Math.max(delay, error instanceof ApiError ? error.retryAfterMs : 0), wait.signal);
    wait.abort();
  }

  reset() {
    this.#delay = FIRST_DELAY_MS;
    if (waiting.delete(this)) connection.dispatchEvent(new Event("change"));
  }
}

/**
 * A controller that aborts with the signal, and also when the network comes or goes or the tab is hidden or
 * shown. After any of those, a connection that seems open may be dead, and one that failed may work.
 * The caller must abort it when done, which removes its listeners.
 * @param {AbortSignal} signal
 */
export function abortOnChange(signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const options = { signal: controller.signal };
  signal.addEventListener("abort", abort, options);
  addEventListener("online", abort, options);
  addEventListener("offline", abort, options);
  document.addEventListener("visibilitychange", abort, options);
  if (signal.aborted) abort();
  return controller;
}

/** @param {unknown} error */
function isRefusal(error) {
  return error instanceof ApiError && error.status < 500 && error.status !== 408 && error.status !== 429;
}

/**
 * Repeats an attempt until the server has accepted or refused it.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 */
export async function persist(attempt, signal) {
  const backoff = new Backoff();
  try {
    for (;;) {
      const over = new AbortController();
      // A request that was sent before the network came back may never be answered.
      /** @type {Promise<never>} */
      const backOnline = new Promise((_, reject) => addEventListener("online", reject, { signal: over.signal }));
      try {
        return await Promise.race([attempt(), backOnline]);
      } catch (error) {
        await backoff.after(error, signal);
      } finally {
        over.abort();
      }
    }
  } finally {
    backoff.reset();
  }
}

/**
 * Waits, but no longer than until the signal aborts.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
  });
}
