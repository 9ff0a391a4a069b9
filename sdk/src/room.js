/** @import { Room, RoomNews } from "./contract.js" */
/** @import { LiveMatch, Parts } from "./match.js" */
/** @import { Tickets } from "./queue.js" */
import { Feed } from "./feed.js";
import { Live } from "./live.js";
import { openMatch } from "./match.js";
import { Stream } from "./stream.js";

const HIDDEN_MS = 5000;

/**
 * @typedef {object} RoomOptions
 * @property {number | null} [leaders] how many members to get besides the viewer; all of them by default
 * @property {AbortSignal} [signal] gives up opening the room, or closes it
 */

/** @type {(parts: Parts & {tickets: Tickets}, id: string, options: RoomOptions) => Promise<LiveRoom>} */
export async function openRoom(parts, id, { leaders = null, signal }) {
  const reader = new RoomReader(parts.transport, id, leaders);
  await reader.feed.ready(parts.transport.scope(signal));
  return new LiveRoom(parts, reader, signal);
}

class RoomReader {
  /** @type {Feed<Room, never>} */
  feed;

  /**
   * @param {Parts["transport"]} transport
   * @param {string} id
   * @param {number | null} leaders
   */
  constructor(transport, id, leaders) {
    const path = `v1/rooms/${encodeURIComponent(id)}/stream`;
    this.leaders = leaders;
    this.stream = new Stream(transport, {
      connect: () => (this.leaders === null ? path : `${path}?leaders=${this.leaders}`),
      /** @param {RoomNews[]} messages */
      receive: (messages) => {
        const latest = messages.at(-1);
        if (latest) this.feed.publish(latest.room, []);
        return latest !== undefined;
      },
      hiddenMs: HIDDEN_MS,
    });
    this.feed = new Feed(transport, (signal) => this.stream.run(signal));
  }
}

/**
 * A room that is kept current. It has no log, so its subscribers get no events.
 * @extends {Live<Room, never>}
 */
export class LiveRoom extends Live {
  #parts;
  #reader;

  /**
   * @param {Parts & {tickets: Tickets}} parts
   * @param {RoomReader} reader
   * @param {AbortSignal} [signal]
   */
  constructor(parts, reader, signal) {
    super(reader.feed, { signal });
    this.#parts = parts;
    this.#reader = reader;
  }

  get id() {
    return this.state.id;
  }

  /** How many members come besides the viewer, or null for all. */
  get leaders() {
    return this.#reader.leaders;
  }

  set leaders(leaders) {
    this.#reader.leaders = leaders;
    this.refresh();
  }

  /** Reads the room again. Call it after changing the room through `duel.api`, to see that at once. */
  refresh() {
    this.#reader.stream.reconnect();
  }

  /** The time left by the server's clock, or null before the start. */
  msLeft() {
    return this.#parts.transport.clock.until(this.state.ends_at);
  }

  /**
   * Waits for the member's next match, as `duel.queue` does for a rated one.
   * @param {{signal?: AbortSignal}} [options]
   * @returns {Promise<LiveMatch>}
   */
  async queue({ signal } = {}) {
    const { id } = await this.#parts.tickets.wait(this.id, signal);
    return openMatch(this.#parts, id, {});
  }
}
