/** @import { MoveResult, Status, Update } from "./contract.js" */
/** @import { Identity } from "./identity.js" */
/** @import { Stored } from "./stored.js" */
/** @import { Transport } from "./transport.js" */
import { ApiError } from "./errors.js";
import { command, newKey } from "./transport.js";

/**
 * A move or a resignation. Its body names the turn or the status that it was given in, so that the server
 * refuses it in any other.
 * @typedef {object} Command
 * @property {string} matchId
 * @property {"expressions" | "skips" | "resignations"} action
 * @property {{expression?: string, game?: number, round?: number, seat?: number, status?: Status}} body
 * @property {string} key
 */

/** @typedef {Command & {answer: Promise<Update & Partial<MoveResult>>}} Unanswered */

/** Repeats each command until it is answered, across reloads. Those for one match go in the order given. */
export class Outbox {
  /** @type {readonly Unanswered[]} */
  unanswered = [];
  #transport;
  #identity;
  #stored;

  /**
   * @param {Transport} transport
   * @param {Identity} identity
   * @param {Stored} stored
   */
  constructor(transport, identity, stored) {
    this.#transport = transport;
    this.#identity = identity;
    this.#stored = stored;
  }

  /** Sends what an earlier visit left unanswered, and drops what another token left. */
  resume() {
    const left = this.#saved();
    this.#save(left);
    for (const { owner: _, ...saved } of left) {
      // Nobody need be waiting for its answer.
      if (!this.unanswered.some(({ key }) => key === saved.key)) this.#enqueue(saved).catch(() => {});
    }
  }

  /** @param {Omit<Command, "key">} given */
  send(given) {
    const keyed = { ...given, key: newKey() };
    this.#save([...this.#saved(), { ...keyed, owner: this.#owner() }]);
    return this.#enqueue(keyed);
  }

  /** @param {Command} given */
  #enqueue(given) {
    const earlier = this.unanswered.findLast(({ matchId }) => matchId === given.matchId)?.answer;
    const deliver = () => this.#deliver(given);
    const answer = Promise.resolve(earlier).then(deliver, deliver);
    this.unanswered = [...this.unanswered, { ...given, answer }];
    return answer;
  }

  /** @param {Command} given */
  async #deliver(given) {
    const { matchId, action, body, key } = given;
    const { urgent } = this.#transport.health;
    const forget = () => this.#save(this.#saved().filter((saved) => saved.key !== key));
    urgent.add(given);
    try {
      const path = `v1/matches/${encodeURIComponent(matchId)}/${action}`;
      const update = await (await this.#transport.insist(command("POST", path, body, key))).json();
      forget();
      return update;
    } catch (error) {
      // Closing is no answer: the command stays saved for the next visit.
      if (error instanceof ApiError) forget();
      throw error;
    } finally {
      urgent.delete(given);
      this.unanswered = this.unanswered.filter((other) => other.key !== key);
    }
  }

  /** Enough of the token to tell it from another, since a token that the caller gave is not the library's to store. */
  #owner() {
    return this.#identity.token?.slice(-8) ?? "";
  }

  /** @returns {(Command & {owner: string})[]} read anew each time, since other tabs add to them */
  #saved() {
    const saved = this.#stored.get();
    return Array.isArray(saved) ? saved.filter((one) => one?.owner === this.#owner()) : [];
  }

  /** @param {(Command & {owner: string})[]} commands */
  #save(commands) {
    this.#stored.set(commands.length > 0 ? commands : null);
  }
}
