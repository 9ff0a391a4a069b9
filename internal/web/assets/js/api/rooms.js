// The routes of rooms, and a room's stream. As in routes.js, each request is retried until it is answered.

/** @import * as API from "contract" */
/** @import { Call, Method } from "./http.js" */
import { savedToken } from "../storage.js";
import { newKey, request, send } from "./http.js";
import { abortOnChange, Backoff, pause, persist } from "./retry.js";
import { ensureToken } from "./routes.js";
import { connect, HIDDEN_POLL_MS } from "./stream.js";

/** @type {(method: Method, path: string, call: Call) => Promise<any>} */
const ask = (method, path, call) => persist(() => request(method, `/rooms${path}`, call), call.signal);

/** @type {(body: API.CreateRoomRequest, signal: AbortSignal) => Promise<API.RoomEntry>} */
export const createRoom = async (body, signal) => {
  await ensureToken(signal);
  return ask("POST", "", { body, key: newKey(), signal });
};

/** @type {(body: API.JoinRoomRequest, signal: AbortSignal) => Promise<API.RoomEntry>} */
export const joinRoom = async (body, signal) => {
  await ensureToken(signal);
  return ask("POST", "/join", { body, signal });
};

/** @type {(query: {limit: string, cursor?: string}, signal: AbortSignal) => Promise<API.RoomSummaryPage>} */
export const listRooms = async (query, signal) => {
  if (!savedToken.get()) return { rooms: [], next_cursor: null };
  return persist(() => request("GET", `/me/rooms?${new URLSearchParams(query)}`, { signal }), signal);
};

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const startRoom = (id, signal) => ask("POST", `/${id}/start`, { signal });

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const finishRoom = (id, signal) => ask("POST", `/${id}/finish`, { signal });

/** @type {(id: string, locked: boolean, signal: AbortSignal) => Promise<API.Room>} */
export const lockRoom = (id, locked, signal) => ask("PATCH", `/${id}`, { body: { locked }, signal });

/** @type {(id: string, signal: AbortSignal) => Promise<null>} */
export const deleteRoom = (id, signal) => ask("DELETE", `/${id}`, { signal });

/** @type {(id: string, memberId: string, name: string, signal: AbortSignal) => Promise<API.Room>} */
export const renameMember = (id, memberId, name, signal) =>
  ask("PATCH", `/${id}/members/${memberId}`, { body: { name }, signal });

/** @type {(id: string, memberId: string, signal: AbortSignal) => Promise<API.Room>} */
export const removeMember = (id, memberId, signal) => ask("DELETE", `/${id}/members/${memberId}`, { signal });

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const clearRemovals = (id, signal) => ask("DELETE", `/${id}/removals`, { signal });

/** @typedef {"xlsx" | "csv"} Format */

/** @type {(id: string, format: Format, signal: AbortSignal) => Promise<Blob>} */
export const getResults = (id, format, signal) =>
  persist(async () => (await send("GET", `/rooms/${id}/results.${format}`, { signal })).blob(), signal);

/** A room's latest state, across any number of connections. A hidden tab holds none, and only looks in. */
export class RoomStream {
  #attempt = new AbortController();
  #id;

  /**
   * @param {string} id
   * @param {number | null} leaders how many members to get besides the viewer, or null for all
   */
  constructor(id, leaders = null) {
    this.#id = id;
    this.leaders = leaders;
  }

  /**
   * It ends only by throwing: when the signal aborts, or with a 404 when the room is gone.
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<API.Room>}
   */
  async *states(signal) {
    const backoff = new Backoff();
    try {
      for (;;) yield* this.#connectOnce(backoff, signal);
    } finally {
      backoff.reset();
    }
  }

  /** Call it after a change, or after setting `leaders`. A room has no version by which to order an answer and the stream's messages. */
  reconnect() {
    this.#attempt.abort();
  }

  /** @type {(backoff: Backoff, signal: AbortSignal) => AsyncGenerator<API.Room>} */
  async *#connectOnce(backoff, signal) {
    signal.throwIfAborted();
    const attempt = abortOnChange(signal);
    this.#attempt = attempt;
    const query = this.leaders === null ? "" : `?leaders=${this.leaders}`;
    try {
      for await (const { room } of connect(`/rooms/${this.#id}/stream${query}`, attempt.signal)) {
        backoff.reset();
        yield room;
        if (document.hidden) break;
      }
      await pause(HIDDEN_POLL_MS, attempt.signal);
    } catch (error) {
      if (!attempt.signal.aborted) await backoff.after(error, signal);
    } finally {
      attempt.abort();
    }
  }
}
