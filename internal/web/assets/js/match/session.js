/** @import { Events, Match, Update } from "contract" */
/** @import { Action } from "../api/routes.js" */
import { ApiError, newKey } from "../api/http.js";
import { changeMatch, getMatch } from "../api/routes.js";
import { MatchStream } from "../api/stream.js";
import { Saved } from "../storage.js";

/**
 * A change that was sent and has not been answered.
 * @typedef {object} Pending
 * @property {Action} action
 * @property {{expression?: string, version?: number, seat?: number}} body
 * @property {string} key
 * @property {string} turn the turn that it was meant for
 */

/**
 * The match, with every event that led to it.
 * @typedef {{match: Match, events: Events}} State
 */

/** One open match: keeps its state current, and sees each change through to an answer. */
export class Session {
  /** @type {Events} */
  #events = [];
  /** @type {State | null} */
  #state = null;
  /** @type {Saved<Pending>} */
  #pending;
  #sending = false;
  #latest = Promise.resolve();
  #id;
  #onChange;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {(state: State) => void} onChange
   */
  constructor(id, signal, onChange) {
    this.#id = id;
    this.#pending = new Saved(`pending:${id}`);
    this.#onChange = onChange;
    this.signal = signal;
  }

  get state() {
    return this.#state;
  }

  get sending() {
    return this.#sending;
  }

  /** Follows the match until the signal aborts or the match is gone. */
  async follow() {
    for await (const update of new MatchStream(this.#id).updates(this.signal)) this.#merge(update);
  }

  /** Sends again whatever an earlier visit left unanswered. */
  async resume() {
    const pending = this.#pending.get();
    if (pending) await this.#enqueue(pending);
  }

  /**
   * Asks for a change, once any earlier one has been answered.
   * @param {Action} action
   * @param {Pending["body"]} body
   */
  async send(action, body = {}) {
    if (this.#state) await this.#enqueue({ action, body, key: newKey(), turn: turnOf(this.#state.match) });
  }

  /** @param {Pending} pending */
  #enqueue(pending) {
    const deliver = () => this.#deliver(pending);
    this.#latest = this.#latest.then(deliver, deliver);
    return this.#latest;
  }

  /** @param {Pending} pending */
  async #deliver(pending) {
    this.signal.throwIfAborted();
    this.#setSending(true);
    try {
      this.#merge(await this.#post(pending));
    } finally {
      // Leaving the page is no answer: the change stays saved for the next visit.
      if (!this.signal.aborted && this.#pending.get()?.key === pending.key) this.#pending.set(null);
      this.#setSending(false);
    }
  }

  /**
   * @param {Pending} pending
   * @returns {Promise<Update>}
   */
  async #post(pending) {
    const { action, body, key, turn } = pending;
    this.#pending.set(pending);
    try {
      return await changeMatch(this.#id, action, { body, key, signal: this.signal });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale_version")) throw error;
      // A restarted clock or a resignation changes the version, yet leaves the move good.
      const match = await getMatch(this.#id, this.signal);
      if (turnOf(match) !== turn) throw new Error("That turn was over before your move arrived.");
      // A refusal records no key, so the same one still guards against another tab's retry.
      return this.#post({ ...pending, body: { ...body, version: match.version } });
    }
  }

  /**
   * The stream and the answers to changes overlap, and either may come first.
   * @param {Update} update
   */
  #merge({ events, match }) {
    for (const event of events) {
      if (event.seq === this.#events.length + 1) this.#events.push(event);
    }
    if (match.version !== this.#events.length || match.version === this.#state?.match.version) return;
    this.#state = { match, events: [...this.#events] };
    this.#notify();
  }

  /** @param {boolean} sending */
  #setSending(sending) {
    this.#sending = sending;
    this.#notify();
  }

  #notify() {
    if (this.#state && !this.signal.aborted) this.#onChange(this.#state);
  }
}

/** @param {Match} match */
function turnOf(match) {
  return `${match.game}/${match.round}/${match.turn_seat}`;
}
