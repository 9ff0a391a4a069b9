// Reads a match's server-sent events with fetch, since EventSource cannot send a token.

/** @import { Match, Update } from "contract" */
import { send, serverNow } from "./http.js";
import { abortOnChange, Backoff, connection, pause } from "./retry.js";

// The server speaks every 15 seconds, so a longer silence is a dead connection.
const SILENCE_MS = 35_000;

// The server answers a new connection at once. With a clock running, another try is better than a long wait.
const URGENT_ANSWER_MS = 3000;

// How late news may be before the connection is replaced.
const GRACE_MS = 1000;

// A browser allows a host six connections over all tabs, so a hidden tab only looks in this often.
export const HIDDEN_POLL_MS = 5000;

/** A match's updates from its first event on, across any number of connections. */
export class MatchStream {
  #attempt = new AbortController();
  #after = 0;
  /** @type {number | undefined} */
  #overdue;
  #id;
  #onRestart;

  /**
   * @param {string} id
   * @param {() => void} [onRestart] called when the server has lost events, before the log comes again from its first
   */
  constructor(id, onRestart = () => {}) {
    this.#id = id;
    this.#onRestart = onRestart;
  }

  /**
   * It ends only by throwing: when the signal aborts, or the server refuses.
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Update>}
   */
  async *updates(signal) {
    const backoff = new Backoff();
    try {
      for (;;) yield* this.#connectOnce(backoff, signal);
    } finally {
      backoff.reset();
      clearTimeout(this.#overdue);
    }
  }

  /**
   * Reconnects unless a message comes by a given time, since a connection can die without closing.
   * @param {number} ms from now
   */
  expectNews(ms = 0) {
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.#attempt.abort(), Math.max(ms, 0) + GRACE_MS);
  }

  /** @type {(backoff: Backoff, signal: AbortSignal) => AsyncGenerator<Update>} */
  async *#connectOnce(backoff, signal) {
    signal.throwIfAborted();
    const attempt = abortOnChange(signal);
    this.#attempt = attempt;
    try {
      for await (const update of connect(`/matches/${this.#id}/stream?after=${this.#after}`, attempt.signal)) {
        backoff.reset();
        if (update.match.version < this.#after) {
          this.#after = 0;
          return this.#onRestart();
        }
        this.#after = update.events.at(-1)?.seq ?? this.#after;
        this.#watchDeadline(update.match);
        yield update;
        if (document.hidden && this.#after >= update.match.version) break;
      }
      await pause(HIDDEN_POLL_MS, attempt.signal);
    } catch (error) {
      if (!attempt.signal.aborted) await backoff.after(error, signal);
    } finally {
      attempt.abort();
    }
  }

  /** @param {Match} match */
  #watchDeadline({ deadline }) {
    clearTimeout(this.#overdue);
    if (deadline) this.expectNews(Date.parse(deadline) - serverNow());
  }
}

/**
 * Yields the messages of one connection, and throws when it breaks, closes or falls silent.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {() => void} [onOpen] called when the server has answered
 * @returns {AsyncGenerator<any>}
 */
export async function* connect(path, signal, onOpen) {
  const request = new AbortController();
  let watchdog = setTimeout(() => request.abort(), connection.urgent ? URGENT_ANSWER_MS : SILENCE_MS);
  try {
    const response = await send("GET", path, { signal: AbortSignal.any([signal, request.signal]) });
    onOpen?.();
    for await (const text of lines(response)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => request.abort(), SILENCE_MS);
      if (text.startsWith("data:")) yield JSON.parse(text.slice("data:".length));
    }
    throw new Error("The stream was closed.");
  } finally {
    clearTimeout(watchdog);
    request.abort();
  }
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    const finished = (unfinished + value).split("\n");
    unfinished = finished.pop() ?? "";
    yield* finished;
  }
}
