/** @import { CreateMatchRequest, CreateRoomRequest, Match, MatchNews } from "./contract.js" */
/** @import { TokenSource } from "./identity.js" */
/** @import { RoomOptions } from "./room.js" */
/** @import { KeyValueStorage } from "./stored.js" */
import { typedApi } from "./api.js";
import { Health } from "./backoff.js";
import { isolated } from "./feed.js";
import { Identity } from "./identity.js";
import { InboxReader } from "./inbox.js";
import { Live } from "./live.js";
import { openMatch } from "./match.js";
import { Outbox } from "./outbox.js";
import { Tickets } from "./queue.js";
import { openRoom } from "./room.js";
import { Stored } from "./stored.js";
import { command, Transport } from "./transport.js";

/**
 * @typedef {object} Options
 * @property {TokenSource | null} [token] A function is asked again after a 401. With none, a new token is taken.
 * @property {KeyValueStorage} [storage] keeps a token that was taken, and unanswered commands, across a reload
 */

/** @typedef {{signal?: AbortSignal}} Abortable The signal gives up opening a live object, or closes it. */

/**
 * Connects to a server as one player.
 * @param {string | URL} url with its path prefix, if it has one; a page may give a relative one
 * @param {Options} [options]
 */
export async function connect(url, options) {
  const duel = new Duel(url, options);
  await duel.identify();
  return duel;
}

/** One player's connection to a server. Unlike `connect`, the constructor takes no token until one is needed. */
export class Duel {
  /** @type {Set<{onChange: (status: "online" | "reconnecting") => void}>} */
  #subscribers = new Set();
  #identity;
  #inbox;
  #parts;

  /**
   * @param {string | URL} url
   * @param {Options} [options]
   */
  constructor(url, { token, storage } = {}) {
    const takeNew = async () => (await this.#post("v1/tokens")).token;
    this.#identity = new Identity(token, new Stored(storage, "token"), takeNew, () => {
      if (!this.signedOut) outbox.resume();
      this.#notify();
    });
    const transport = new Transport(rootOf(url), this.#identity, new Health(() => this.#notify()));
    const outbox = new Outbox(transport, this.#identity, new Stored(storage, "commands"));
    this.#inbox = new InboxReader(transport).feed;
    this.#parts = { transport, outbox, tickets: new Tickets(transport, this.#inbox) };
    this.api = typedApi(transport);
    if (this.token) outbox.resume();
  }

  /** It is null only until `identify` has been called, which `connect` and all that needs a token do. */
  get token() {
    return this.#identity.token;
  }

  /** Whether the token has expired or been withdrawn. It stays false if a function supplies the tokens. */
  get signedOut() {
    return this.#identity.signedOut;
  }

  /** It is `reconnecting` while any request or stream has failed and is being tried again. */
  get status() {
    return this.#parts.transport.health.status;
  }

  /** The moves and resignations that are on their way, those from before a reload too, each with its `answer`. */
  get unanswered() {
    return this.#parts.outbox.unanswered;
  }

  /**
   * Calls onChange at once, and whenever `status`, `token` or `signedOut` changes.
   * @param {(status: "online" | "reconnecting") => void} onChange
   * @returns {() => void} the way to stop
   */
  subscribe = (onChange) => {
    const subscriber = { onChange };
    this.#subscribers.add(subscriber);
    onChange(this.status);
    return () => {
      this.#subscribers.delete(subscriber);
    };
  };

  /** The server's time, in milliseconds since 1970. */
  now() {
    return this.#parts.transport.clock.now();
  }

  /** Gets a token if there is none yet. One that came with a match would be lost with that answer. */
  async identify() {
    await this.#identity.replace(null);
    return /** @type {string} */ (this.token);
  }

  /** Ends every request and stream. Unanswered commands stay in the storage for the next visit. */
  close() {
    this.#subscribers.clear();
    this.#parts.transport.close();
  }

  /**
   * @param {CreateMatchRequest} body
   * @param {Abortable} [options]
   */
  async createMatch(body, { signal } = {}) {
    await this.identify();
    const answer = await this.#post("v1/matches", body, signal);
    return openMatch(this.#parts, answer.match.id, { answer, signal });
  }

  /**
   * Takes a seat in a lobby.
   * @param {string} code
   * @param {string} name
   * @param {Abortable} [options]
   */
  async join(code, name, { signal } = {}) {
    await this.identify();
    const { match } = await this.#post(`v1/lobbies/${encodeURIComponent(code)}/players`, { name }, signal);
    return openMatch(this.#parts, match.id, { signal });
  }

  /**
   * Opens a match, to play or to watch.
   * @param {string} id
   * @param {Abortable} [options]
   */
  match(id, { signal } = {}) {
    return openMatch(this.#parts, id, { signal });
  }

  /**
   * Waits for a rated match, which needs a user. The ticket is given back while the tab is hidden.
   * @param {{signal?: AbortSignal}} [options] The signal leaves the queue and rejects. If it comes too late, the
   *   result is still the match.
   */
  async queue({ signal } = {}) {
    await this.identify();
    const { id } = await this.#parts.tickets.wait(null, signal);
    return openMatch(this.#parts, id, {});
  }

  /**
   * @param {CreateRoomRequest} body
   * @param {RoomOptions} [options]
   */
  async createRoom(body, options = {}) {
    await this.identify();
    const { room } = await this.#post("v1/rooms", body, options.signal);
    return openRoom(this.#parts, room.id, options);
  }

  /**
   * @param {string} code
   * @param {string} name
   * @param {RoomOptions} [options]
   */
  async joinRoom(code, name, options = {}) {
    await this.identify();
    const { room } = await this.#post("v1/rooms/join", { code, name }, options.signal);
    return openRoom(this.#parts, room.id, options);
  }

  /**
   * @param {string} id
   * @param {RoomOptions} [options]
   */
  room(id, options = {}) {
    return openRoom(this.#parts, id, options);
  }

  /**
   * The token's unfinished matches, newest first. Its subscribers also get each match that has changed, finished or
   * been deleted, even while the connection was lost. All who call this share one stream.
   * @param {Abortable} [options]
   * @returns {Promise<Live<Match[], MatchNews>>}
   */
  async inbox({ signal } = {}) {
    const feed = this.#inbox;
    await this.identify();
    await feed.ready(this.#parts.transport.scope(signal));
    /** @type {() => MatchNews[]} */
    const past = () => (feed.state ?? []).map((match) => ({ match, deleted_id: null }));
    return new Live(feed, { signal, past });
  }

  /** @type {(path: string, body?: object, signal?: AbortSignal) => Promise<any>} */
  async #post(path, body, signal) {
    return (await this.#parts.transport.request(command("POST", path, body), signal)).json();
  }

  #notify() {
    for (const { onChange } of [...this.#subscribers]) isolated(() => onChange(this.status));
  }
}

/** @param {string | URL} url */
function rootOf(url) {
  const { protocol, origin, pathname } = new URL(url, globalThis.location?.href);
  if (!["http:", "https:"].includes(protocol))
    throw new TypeError(`The server's address must start with http:// or https://, unlike ${url}.`);
  return origin + pathname.replace(/\/*$/, "/");
}
