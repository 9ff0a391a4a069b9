// Waiting for a match, in the rated queue or in a room's.

/** @import { Match, QueuePlace } from "contract" */
import { request } from "./http.js";
import { followMyMatches } from "./inbox.js";
import { pause, persist } from "./retry.js";

const RENEW_MS = 3000;

// A ticket lapses after ten seconds, which leaves time to try again.
const ANSWER_MS = 5000;

/** Aborted when the next wait begins, so that a repeated DELETE cannot end the new ticket. */
let lastWait = new AbortController();

/**
 * Holds a ticket until it is paired or the signal aborts. It throws if the server refuses a ticket.
 * @param {string | null} roomId null for the rated queue
 * @param {AbortSignal} signal leaves the queue
 * @returns {Promise<Match | null>} null once the player has left. If leaving came too late it is the match,
 *   which the caller should open even though its screen has gone.
 */
export async function waitForMatch(roomId, signal) {
  const path = roomId ? `/rooms/${roomId}/queue` : "/queue";
  lastWait.abort();
  const thisWait = new AbortController();
  lastWait = thisWait;

  const match = await holdTicket(path, roomId, signal);
  if (match) return match;
  try {
    return (await ask("DELETE", path, thisWait.signal)).match;
  } catch {
    // There is a newer wait, or the user or the room has gone.
    return null;
  }
}

/** @type {(path: string, roomId: string | null, signal: AbortSignal) => Promise<Match | null>} */
async function holdTicket(path, roomId, signal) {
  const over = new AbortController();
  const waiting = AbortSignal.any([signal, over.signal]);
  /** @type {Match | null} */
  let found = null;
  /** @param {{match: Match | null}} news */
  function onNews({ match }) {
    if (match?.status !== "active" || match.your_seats.length === 0) return;
    if (roomId ? match.room_id !== roomId : match.kind !== "rated") return;
    found = match;
    over.abort();
  }
  followMyMatches({ onNews }, waiting);
  const leaveWithPage = () => request("DELETE", path, { signal: over.signal, keepalive: true }).catch(() => {});
  addEventListener("pagehide", leaveWithPage, { signal: waiting });

  try {
    while (!waiting.aborted) {
      onNews(await ask("PUT", path, waiting, over.signal));
      await pause(RENEW_MS, waiting);
    }
  } catch (error) {
    if (!waiting.aborted) throw error;
  } finally {
    over.abort();
  }
  return found;
}

/**
 * Repeats a request until it is answered.
 * @param {"PUT" | "DELETE"} method
 * @param {string} path
 * @param {AbortSignal} stop ends the repeats. An attempt under way is awaited, so that a DELETE cannot overtake a PUT.
 * @param {AbortSignal} drop ends that attempt too
 * @returns {Promise<QueuePlace>}
 */
function ask(method, path, stop, drop = stop) {
  return persist(() => {
    stop.throwIfAborted();
    return request(method, path, { signal: AbortSignal.any([drop, AbortSignal.timeout(ANSWER_MS)]) });
  }, stop);
}
