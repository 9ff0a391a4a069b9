/** @import { Match, MatchNews, QueuePlace } from "./contract.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Call, Transport } from "./transport.js" */
import { Backoff } from "./backoff.js";
import { isHidden, pause, until } from "./waiting.js";

const RENEW_MS = 3000;

// A ticket lapses after ten seconds, which leaves time to try again.
const ANSWER_MS = 5000;

// How long a program that has closed its connection may be kept running to give its ticket back.
const FAREWELL_MS = 1000;

/** Waiting for a match, in the rated queue or in a room's. */
export class Tickets {
  /** @type {Promise<unknown>} Requests go one at a time, so that giving a ticket back never overtakes a renewal. */
  #latest = Promise.resolve();
  #transport;
  #inbox;

  /**
   * @param {Transport} transport
   * @param {Feed<Match[], MatchNews>} inbox
   */
  constructor(transport, inbox) {
    this.#transport = transport;
    this.#inbox = inbox;
  }

  /**
   * Holds a ticket while the tab is visible, since a match that nobody sees is lost on time.
   * @param {string | null} roomId null for the rated queue
   * @param {AbortSignal} [leave] rejects the wait, unless it comes too late to prevent the match
   * @returns {Promise<Match>}
   */
  async wait(roomId, leave) {
    const path = roomId ? `v1/rooms/${roomId}/queue` : "v1/queue";
    const signal = this.#transport.scope(leave);
    for (;;) {
      signal.throwIfAborted();
      const spell = until(signal, "visibilitychange", "pagehide");
      try {
        const match = isHidden() ? await pause(RENEW_MS, spell.signal) : await this.#hold(path, roomId, spell.signal);
        if (match) return match;
      } finally {
        spell.abort();
      }
    }
  }

  /** @type {(path: string, roomId: string | null, signal: AbortSignal) => Promise<Match | null>} */
  async #hold(path, roomId, signal) {
    const backoff = new Backoff(this.#transport.health);
    let rest = until(signal);
    /** @param {MatchNews} news */
    const mayBeIt = ({ match }) =>
      match?.status === "active" && (roomId ? match.room_id === roomId : match.kind === "rated");
    // The stream can be late with an earlier match, so it only prompts the next renewal, whose answer is certain.
    const stop = this.#inbox.listen({ onChange: (_, news) => news.some(mayBeIt) && rest.abort() });
    try {
      while (!signal.aborted) {
        rest.abort();
        rest = until(signal);
        try {
          const call = { method: "PUT", path, answerMs: ANSWER_MS };
          const { match } = await this.#inTurn(() => this.#transport.once(call, this.#transport.scope()));
          if (match) return match;
          backoff.reset();
          await pause(RENEW_MS, rest.signal);
        } catch (error) {
          await backoff.after(error, signal);
        }
      }
    } finally {
      stop();
      rest.abort();
      backoff.reset();
    }
    return this.#giveBack({ method: "DELETE", path, keepalive: true, answerMs: ANSWER_MS });
  }

  /** @type {(call: Call) => Promise<Match | null>} */
  async #giveBack(call) {
    const transport = this.#transport;
    const closed = transport.scope().aborted;
    const send = () => (closed ? transport.once(call, AbortSignal.timeout(FAREWELL_MS)) : transport.request(call));
    // If this fails, the ticket has lapsed, or its user or its room has gone.
    return (await this.#inTurn(send).catch(() => null))?.match ?? null;
  }

  /** @type {(send: () => Promise<Response>) => Promise<QueuePlace>} */
  async #inTurn(send) {
    const answer = this.#latest.then(send, send);
    this.#latest = answer;
    return (await answer).json();
  }
}
