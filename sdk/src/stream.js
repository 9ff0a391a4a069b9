// Server-sent events, read with fetch since EventSource cannot send a token.

/** @import { Transport } from "./transport.js" */
import { createParser } from "eventsource-parser";
import { Backoff } from "./backoff.js";
import { CHANGES, isHidden, pause, until } from "./waiting.js";

// The server answers a new connection at once. With a clock running, another try is better than a long wait.
const URGENT_ANSWER_MS = 3000;

// How late news may be before the connection is replaced.
const GRACE_MS = 1000;

/**
 * @typedef {object} Reader
 * @property {() => string} connect gives the path for a new connection
 * @property {(messages: any[]) => boolean} receive gets those that came together, and says whether it has caught up
 * @property {number} hiddenMs A browser allows a host six connections over all tabs, so a hidden tab holds none
 *   and looks in this often.
 */

/** One stream, across any number of connections. */
export class Stream {
  #connection = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #overdue;
  #transport;
  #reader;

  /**
   * @param {Transport} transport
   * @param {Reader} reader
   */
  constructor(transport, reader) {
    this.#transport = transport;
    this.#reader = reader;
  }

  /**
   * Reads until the signal aborts. It throws if the server refuses.
   * @param {AbortSignal} signal
   */
  async run(signal) {
    const backoff = new Backoff(this.#transport.health);
    try {
      while (!signal.aborted) await this.#connectOnce(backoff, signal);
    } finally {
      backoff.reset();
    }
  }

  reconnect() {
    this.#connection.abort();
  }

  /**
   * Reconnects unless a message comes in time, since a connection can die without closing.
   * @param {number} ms from now
   */
  expectNews(ms) {
    clearTimeout(this.#overdue);
    if (!this.#connection.signal.aborted) this.#overdue = setTimeout(() => this.reconnect(), ms + GRACE_MS);
  }

  /** @type {(backoff: Backoff, signal: AbortSignal) => Promise<void>} */
  async #connectOnce(backoff, signal) {
    const connection = until(signal, ...CHANGES);
    this.#connection = connection;
    const answerMs = this.#transport.health.urgent.size > 0 ? URGENT_ANSWER_MS : undefined;
    try {
      const call = { method: "GET", path: this.#reader.connect(), answerMs };
      await this.#transport.open(call, connection.signal, (body) => this.#read(body, backoff, connection.signal));
      await pause(this.#reader.hiddenMs, connection.signal);
    } catch (error) {
      if (!connection.signal.aborted) await backoff.after(error, signal);
    } finally {
      clearTimeout(this.#overdue);
      connection.abort();
    }
  }

  /**
   * Returns once a hidden tab has caught up, and throws when the connection ends.
   * @type {(body: ReadableStream<BufferSource> | undefined, backoff: Backoff, signal: AbortSignal) => Promise<void>}
   */
  async #read(body, backoff, signal) {
    /** @type {unknown[]} */
    const messages = [];
    const parser = createParser({ onEvent: ({ data }) => messages.push(JSON.parse(data)) });
    const chunks = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const text = (await chunks?.read())?.value;
      signal.throwIfAborted();
      if (text === undefined) throw new Error("The stream was closed.");
      parser.feed(text);
      backoff.reset();
      if (messages.length > 0) clearTimeout(this.#overdue);
      const caughtUp = this.#reader.receive(messages.splice(0));
      if (caughtUp && isHidden() && text.endsWith("\n\n")) return;
    }
  }
}
