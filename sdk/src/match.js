/** @import { Event, Match, MoveEvent, Status, Update } from "./contract.js" */
/** @import { Command, Outbox } from "./outbox.js" */
/** @import { Transport } from "./transport.js" */
import { ApiError } from "./errors.js";
import { Live } from "./live.js";
import { MatchLog } from "./log.js";
import { command } from "./transport.js";

/** @typedef {{game?: number, round?: number, seat?: number}} Turn */

/** @typedef {{transport: Transport, outbox: Outbox}} Parts */

/**
 * @param {Parts} parts
 * @param {string} id
 * @param {{answer?: Update, signal?: AbortSignal}} options an answer that has the whole log saves waiting for the stream
 */
export async function openMatch(parts, id, { answer, signal }) {
  const log = new MatchLog(parts.transport, id);
  if (answer && answer.events.length === answer.match.version) await log.merge(answer);
  await log.feed.ready(parts.transport.scope(signal));
  return new LiveMatch(parts, log, signal);
}

/**
 * A match that is kept current. Each command is guarded by the state at the call, and when it settles the state shows
 * its outcome, or why it came too late.
 * @extends {Live<Match, Event>}
 */
export class LiveMatch extends Live {
  #parts;
  #log;

  /**
   * @param {Parts} parts
   * @param {MatchLog} log
   * @param {AbortSignal} [signal]
   */
  constructor(parts, log, signal) {
    super(log.feed, { signal, past: () => log.events, isOver: ({ status }) => status === "finished" });
    this.#parts = parts;
    this.#log = log;
  }

  get id() {
    return this.state.id;
  }

  /** The log, up to the state's version. */
  get events() {
    return this.#log.events;
  }

  /** The time left for the turn, the round or the pause by the server's clock, or null if none is running. */
  msLeft() {
    return this.#parts.transport.clock.until(this.state.deadline);
  }

  /** Reads the match, without waiting for the stream to bring it. */
  refresh() {
    return this.#log.refresh();
  }

  /**
   * A wrong expression is a move too, with its verdict.
   * @param {string} expression
   * @param {Turn} [turn] in place of the state's, such as another of the token's seats in a race
   */
  play(expression, turn) {
    return this.#move("expressions", { expression, ...turn });
  }

  /** @param {Turn} [turn] */
  skip(turn) {
    return this.#move("skips", { ...turn });
  }

  /**
   * Gives up the match, or leaves its lobby.
   * @param {{seat?: number, status?: Status}} [guard]
   */
  async resign(guard) {
    const body = { status: this.#statusGuard(), ...guard };
    await this.#settle(this.#parts.outbox.send({ matchId: this.id, action: "resignations", body }));
  }

  /** As the host, starts with those who have joined. */
  async start() {
    await this.#settle(this.#ask("POST", "/start"));
  }

  /** @param {{status?: Status}} [guard] */
  async cancel(guard) {
    await this.#settle(this.#ask("POST", "/cancel", { status: this.#statusGuard(), ...guard }));
  }

  /**
   * As the host, removes a person.
   * @param {string} playerId
   * @param {{status?: Status}} [guard]
   */
  async remove(playerId, { status = this.#statusGuard() } = {}) {
    await this.#settle(this.#ask("DELETE", `/players/${encodeURIComponent(playerId)}?status=${status}`));
  }

  /**
   * Offers the next match, or accepts the offer.
   * @param {{signal?: AbortSignal}} [options]
   * @returns {Promise<LiveMatch>}
   */
  async rematch({ signal } = {}) {
    const answer = await this.#ask("POST", "/rematch");
    return openMatch(this.#parts, answer.match.id, { answer, signal });
  }

  /** @returns {"waiting" | "active"} a guard cannot name a finished match, which refuses every command anyway */
  #statusGuard() {
    return this.state.status === "waiting" ? "waiting" : "active";
  }

  /** @type {(action: "expressions" | "skips", given: Command["body"]) => Promise<MoveEvent>} */
  async #move(action, given) {
    const { id: matchId, game, round, turn_seat, your_seats } = this.state;
    const seat = your_seats.find((own) => own === turn_seat) ?? your_seats[0];
    const body = { game, round, seat, ...given };
    const { move } = await this.#settle(this.#parts.outbox.send({ matchId, action, body }));
    return /** @type {MoveEvent} */ (move);
  }

  /** @type {(method: string, path: string, body?: object) => Promise<Update>} */
  async #ask(method, path, body) {
    return (await this.#parts.transport.request(command(method, this.#log.path + path, body))).json();
  }

  /**
   * @template {Update} T
   * @param {Promise<T>} answer
   */
  async #settle(answer) {
    const update = await answer.catch(async (error) => {
      // The caller needs the refusal, whatever becomes of the read.
      if (error instanceof ApiError && error.status === 409) await this.#log.refresh().catch(() => {});
      throw error;
    });
    await this.#log.merge(update);
    return update;
  }
}
