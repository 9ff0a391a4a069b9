/** @import { RoomSummary } from "contract" */
import { el } from "../ui/dom.js";
import { count, dateAndTime, isolate } from "../ui/words.js";
import { roomStatus } from "./words.js";

/** @param {RoomSummary} room */
export function roomRow(room) {
  const link = el(
    "a",
    { href: `#/room/${room.id}${room.is_host ? "/host" : ""}` },
    el("strong", {}, isolate(room.name)),
    el("span", {}, room.is_host && el("span", { class: "host" }, "Host")),
    el("span", { class: "standing" }, `${roomStatus(room)} · ${count(room.member_count, "member")}`),
    el("time", { class: "muted", datetime: room.created_at }, dateAndTime(room.created_at)),
  );
  return el("li", { class: "card" }, link);
}
