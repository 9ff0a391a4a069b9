/** @import { Events, Match, Status } from "contract" */
/** @import { LiveMatch } from "digitduel" */
import { duel } from "../api/duel.js";
import { listAllEvents } from "../api/routes.js";
import { complain } from "../ui/page.js";
import { cameTooLate, explainFailure, isMoveCommand, whyTooLate } from "./late.js";

/**
 * Its body names the turn or the status that the player saw, so that the server refuses it in any other.
 * @typedef {object} Command
 * @property {"expressions" | "skips" | "resignations" | "start" | "cancel"} action
 * @property {{expression?: string, game?: number, round?: number, seat?: number, status?: Status}} body
 */

/**
 * The match, with every event that led to it.
 * @typedef {{match: Match, events: Events}} State
 */

/** One match on the screen: its state, and what has become of the player's commands. */
export class Session {
  /** @type {LiveMatch | null} */
  #live = null;
  /** @type {State | null} */
  #state = null;
  /** @type {Events} the log as it was read after hidden hands were revealed */
  #revealed = [];
  /** @type {Set<Command>} */
  #sending = new Set();
  /** @type {{command: Command, version: number} | null} */
  #late = null;
  #id;
  #onChange;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {(state: State) => void} onChange
   */
  constructor(id, signal, onChange) {
    this.#id = id;
    this.#onChange = onChange;
    this.signal = signal;
  }

  get state() {
    return this.#state;
  }

  get sending() {
    return this.#sending.size > 0;
  }

  get sendingMove() {
    return [...this.#sending].some(isMoveCommand);
  }

  /** Says that the last command came too late, until play goes on. Otherwise it is null. */
  get tooLate() {
    if (!this.#late || !this.#state) return null;
    const since = this.#state.events.slice(this.#late.version);
    const playedOn = since.some(({ type }) => type === "move" || type === "round_started");
    return playedOn ? null : whyTooLate(this.#late.command, this.#state.match);
  }

  /** Follows the match until the signal aborts. It throws if the match is gone. */
  async follow() {
    const opening = duel.match(this.#id, { signal: this.signal });
    for (const command of duel.unanswered.filter(({ matchId }) => matchId === this.#id)) {
      // A failure to open the match is reported below.
      const shown = command.answer.finally(() => opening.then((live) => live.refresh()).catch(() => {}));
      this.#track(command, shown).catch(complain);
    }
    const live = await opening;
    this.#live = live;
    await new Promise((resolve, reject) => {
      this.signal.addEventListener("abort", resolve);
      live.subscribe((match) => this.#update(match, live.events), reject);
    });
  }

  /**
   * Gives a command, which outlasts the screen. When this returns, the state shows the outcome.
   * @param {Command["action"]} action
   * @param {Command["body"]} body
   * @returns {Promise<boolean>} false if it came too late
   */
  async send(action, body = {}) {
    const live = /** @type {LiveMatch} */ (this.#live);
    const { expression = "", ...guard } = body;
    const give = {
      expressions: () => live.play(expression, guard),
      skips: () => live.skip(guard),
      resignations: () => live.resign(guard),
      start: () => live.start(),
      cancel: () => live.cancel(guard),
    };
    const inTime = await this.#track({ action, body }, give[action]());
    this.signal.throwIfAborted();
    return inTime;
  }

  /** @type {(command: Command, answer: Promise<unknown>) => Promise<boolean>} */
  async #track(command, answer) {
    this.#late = null;
    this.#sending.add(command);
    this.#notify();
    try {
      await answer;
      return true;
    } catch (error) {
      if (!cameTooLate(error)) throw explainFailure(command, error);
      const match = this.#live?.state;
      this.#late = { command, version: match?.version ?? 0 };
      if (!location.hash.endsWith(`/match/${this.#id}`) && this.signal.aborted) complain(whyTooLate(command, match));
      return false;
    } finally {
      this.#sending.delete(command);
      this.#notify();
    }
  }

  /** @type {(match: Match, events: Events) => void} */
  #update(match, events) {
    const ended = this.#state !== null && this.#state.match.status !== "finished" && match.status === "finished";
    if (match.status !== "finished") this.#revealed = [];
    this.#state = { match, events: events.map((event, i) => this.#revealed[i] ?? event) };
    this.#notify();
    if (ended && match.rules.hidden_hands) this.#reveal().catch(complain);
  }

  /** Hands that were hidden when their events came can be read once the match has finished. */
  async #reveal() {
    this.#revealed = await listAllEvents(this.#id, this.signal);
    if (this.#state) this.#update(this.#state.match, this.#state.events);
  }

  #notify() {
    if (this.#state && !this.signal.aborted) this.#onChange(this.#state);
  }
}
