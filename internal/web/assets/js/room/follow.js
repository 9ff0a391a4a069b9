/** @import { Room } from "contract" */
/** @import { RoomStream } from "../api/rooms.js" */
import { ApiError } from "../api/http.js";
import { el } from "../ui/dom.js";
import { show } from "../ui/page.js";

/** @typedef {{title: string, element: HTMLElement, update: (room: Room) => void}} RoomView */

/**
 * Shows a view of a room and keeps it current, until the signal aborts or the room is gone.
 * @param {RoomStream} stream
 * @param {AbortSignal} signal
 * @param {(room: Room) => RoomView | null} makeView null if it has shown something else
 */
export async function showLive(stream, signal, makeView) {
  /** @type {RoomView | null} */
  let view = null;
  try {
    for await (const room of stream.states(signal)) {
      const first = view === null;
      view ??= makeView(room);
      if (!view) return;
      view.update(room);
      if (first) show(view.title, view.element);
    }
  } catch (error) {
    if (!isGone(error)) throw error;
    showRoomGone();
  }
}

/** @param {unknown} error */
export const isGone = (error) => error instanceof ApiError && error.status === 404;

export function showRoomGone() {
  showNotice("This room is gone", "It has been deleted, along with its matches and standings.");
}

/**
 * A screen that says why there is no way on.
 * @param {string} title
 * @param {string} detail
 */
export function showNotice(title, detail) {
  const home = el("a", { class: "button primary", href: "#/" }, "Back to the start");
  show(title, el("div", { class: "narrow felt stack centred" }, el("h1", {}, title), el("p", {}, detail), home));
}
