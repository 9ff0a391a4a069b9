/** @import { Room } from "contract" */
/** @import { LiveRoom } from "digitduel" */

import { ApiError } from "digitduel";
import { isGone } from "../api/call.js";
import { duel } from "../api/duel.js";
import { t } from "../language/text.js";
import { show, showNotice } from "../ui/page.js";

/** @typedef {{title: string, element: HTMLElement, update: (room: Room) => void}} RoomView */

/**
 * Shows a view of a room and keeps it current, until the signal aborts or the room is gone.
 * @param {string} id
 * @param {{leaders?: number, signal: AbortSignal}} options
 * @param {(live: LiveRoom) => RoomView | null} makeView null if it has shown something else
 */
export async function showLive(id, options, makeView) {
  try {
    const live = await duel.room(id, options);
    const view = makeView(live);
    if (!view) return live.close();
    const ended = new Promise((_, reject) => live.subscribe((room) => view.update(room), reject));
    show(view.title, view.element);
    await ended;
  } catch (error) {
    if (!isGone(error)) throw error;
    showRoomGone(error);
  }
}

export function showRoomDeleted() {
  showNotice(t("room-gone"), t("room-gone-detail"));
}

/** @param {unknown} error a 404 for a room */
export function showRoomGone(error) {
  if (error instanceof ApiError && error.problem?.reason === "room_deleted") return showRoomDeleted();
  showNotice(t("no-room"), t("no-room-detail"));
}
