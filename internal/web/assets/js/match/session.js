/** @import { Events, Match, Status, Update } from "contract" */
/** @import { Action } from "../api/routes.js" */
import { ApiError, newKey } from "../api/http.js";
import { connection } from "../api/retry.js";
import { changeMatch, getMatch, listAllEvents } from "../api/routes.js";
import { MatchStream } from "../api/stream.js";
import { Saved } from "../storage.js";
import { isTimed } from "./turn.js";

// The refusals which mean that the match moved on before a command arrived.
const TOO_LATE = ["stale_round", "stale_version", "not_your_turn", "match_active", "match_finished"];

/**
 * A command that was sent and has not been answered. Its body names the turn or the status that it was given
 * in, so that the server refuses it in any other.
 * @typedef {object} Pending
 * @property {Action} action
 * @property {{expression?: string, game?: number, round?: number, seat?: number, status?: Status}} body
 * @property {string} key
 */

/**
 * The match, with every event that led to it.
 * @typedef {{match: Match, events: Events}} State
 */

/** One open match: keeps its state current, and repeats each command until it is answered. */
export class Session {
  /** @type {Events} */
  #events = [];
  /** @type {State | null} */
  #state = null;
  /** @type {Saved<Pending>} */
  #pending;
  /** @type {Action | null} */
  #sending = null;
  /** @type {{text: string, version: number} | null} */
  #tooLate = null;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #onNewState = () => {};
  #id;
  #stream;
  #onChange;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {(state: State) => void} onChange
   */
  constructor(id, signal, onChange) {
    this.#id = id;
    this.#stream = new MatchStream(id, () => {
      this.#events = [];
    });
    this.#pending = new Saved(`pending:${id}`);
    this.#onChange = onChange;
    this.signal = signal;
    signal.addEventListener("abort", () => {
      connection.urgent = false;
    });
  }

  get state() {
    return this.#state;
  }

  get sending() {
    return this.#sending !== null;
  }

  get sendingMove() {
    return isMoveAction(this.#sending);
  }

  /** Says that the last command came too late, until play goes on. Otherwise it is null. */
  get tooLate() {
    if (!this.#tooLate) return null;
    const since = this.#events.slice(this.#tooLate.version);
    return since.some(({ type }) => type === "move" || type === "round_started") ? null : this.#tooLate.text;
  }

  /** Follows the match until the signal aborts or the match is gone. */
  async follow() {
    let handsHidden = false;
    for await (const update of this.#stream.updates(this.signal)) {
      this.#merge(update);
      const finished = update.match.status === "finished";
      if (handsHidden && finished) await this.#rereadEvents();
      handsHidden = update.match.rules.hidden_hands && !finished;
    }
  }

  /** Sends again whatever an earlier visit left unanswered. */
  async resume() {
    const pending = this.#pending.get();
    if (pending) await this.#enqueue(pending);
  }

  /**
   * Sends a command, once any earlier one has been answered. When it returns, the state shows the outcome.
   * @param {Action} action
   * @param {Pending["body"]} body
   * @returns {Promise<boolean>} false if it came too late
   */
  send(action, body = {}) {
    return this.#enqueue({ action, body, key: newKey() });
  }

  /** @param {Pending} pending */
  #enqueue(pending) {
    const deliver = () => this.#deliver(pending);
    const delivered = this.#latest.then(deliver, deliver);
    this.#latest = delivered;
    return delivered;
  }

  /** @param {Pending} pending */
  async #deliver(pending) {
    const { action, body, key } = pending;
    this.signal.throwIfAborted();
    this.#pending.set(pending);
    this.#tooLate = null;
    this.#setSending(action);
    try {
      const update = await changeMatch(this.#id, action, { body, key, signal: this.signal });
      this.#merge(update);
      await this.#catchUp(update.match.version);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && TOO_LATE.includes(error.code ?? ""))) throw error;
      const match = await getMatch(this.#id, this.signal);
      await this.#catchUp(match.version);
      this.#tooLate = { text: whyTooLate(pending, match), version: match.version };
      return false;
    } finally {
      // Leaving the page is no answer: the command stays saved for the next visit.
      if (!this.signal.aborted && this.#pending.get()?.key === key) this.#pending.set(null);
      this.#setSending(null);
    }
  }

  /**
   * Waits for the stream to bring a version that an answer has shown to exist.
   * @param {number} version
   */
  async #catchUp(version) {
    while ((this.#state?.match.version ?? 0) < version) {
      this.#stream.expectNews();
      await new Promise((resolve) => {
        this.#onNewState = () => resolve(null);
      });
    }
  }

  /**
   * The stream and the answers to commands overlap, and either may come first.
   * @param {Update} update
   */
  #merge({ events, match }) {
    for (const event of events) {
      if (event.seq === this.#events.length + 1) this.#events.push(event);
    }
    if (match.version !== this.#events.length || match.version === this.#state?.match.version) return;
    this.#state = { match, events: [...this.#events] };
    this.#onNewState();
    this.#notify();
  }

  /** Hands that were hidden when their events came can be read once the match has finished. */
  async #rereadEvents() {
    const reread = await listAllEvents(this.#id, this.signal);
    /** @param {Events} events */
    const revealed = (events) => events.map((event, i) => reread[i] ?? event);
    this.#events = revealed(this.#events);
    this.#state &&= { ...this.#state, events: revealed(this.#state.events) };
    this.#notify();
  }

  /** @param {Action | null} action */
  #setSending(action) {
    this.#sending = action;
    this.#notify();
  }

  #notify() {
    if (!this.#state || this.signal.aborted) return;
    const { match } = this.#state;
    connection.urgent = match.status !== "finished" && match.your_seats.length > 0 && isTimed(match);
    this.#onChange(this.#state);
  }
}

/** @param {Action | null} action */
function isMoveAction(action) {
  return action === "expressions" || action === "skips";
}

/** @type {(pending: Pending, match: Match) => string} */
function whyTooLate({ action, body }, match) {
  if (isMoveAction(action)) {
    const gameOver = match.games.some(({ game }) => game === body.game);
    return `That ${gameOver ? "game" : "turn"} was over before your move arrived.`;
  }
  if (match.status === "finished") return "The match had already ended.";
  if (action === "start") return "The match had already started.";
  return `The match had already started, so ${action === "cancel" ? "it was not cancelled" : "you are still in it"}.`;
}
