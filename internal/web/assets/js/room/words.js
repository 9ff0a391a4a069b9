// How the client words a room's state.

import { formatDate } from "../language/format.js";
/** @import { Member, Room, RoomSummary } from "contract" */
import { labels, t } from "../language/text.js";

/** @param {number} place */
export const ordinal = (place) => t("ordinal", { nth: place });

/** @param {RoomSummary} room */
export function roomStatus(room) {
  if (room.status === "finished") return t("room-status-finished");
  const state =
    room.status === "waiting" ? t("room-status-waiting") : room.solo ? dueDay(room) : t("room-status-active");
  return labels(state, room.locked && t("room-status-locked"));
}

/** @param {RoomSummary} room a solo one */
export const dueDay = ({ ends_at }) =>
  ends_at
    ? t("homework-until", { day: formatDate(ends_at, { weekday: "long", day: "numeric", month: "long" }) })
    : t("homework");

/**
 * Whether nothing can change a room's standings any more.
 * @param {Room} room
 */
export const isFinal = ({ status, match_count }) => status === "finished" && match_count === 0;

/** @param {Member} member */
export const record = ({ wins, draws, losses }) =>
  draws > 0 ? t("record-with-draws", { wins, draws, losses }) : t("record", { wins, losses });

/** @type {(room: Room, you: Member) => string} */
export function yourPlace(room, { rank, tied, points, wins }) {
  if (room.solo) return wins > 0 ? t("solo-won", { count: wins }) : t("solo-none");
  const finished = isFinal(room);
  if (points === 0) return finished ? t("place-none-final") : t("place-none");
  const values = { ordinal: ordinal(rank), total: room.member_count, count: points };
  if (finished) return t(tied > 0 ? "place-final-joint" : "place-final", values);
  return t(tied > 0 ? "place-joint" : "place", values);
}

/**
 * Says that a finished room's standings may still change, or is null.
 * @param {Room} room
 */
export function lastMatches({ status, match_count: playing }) {
  if (status !== "finished" || playing === 0) return null;
  return t("last-matches", { count: playing });
}
