/** @import { RoomSummary } from "contract" */
import { listRooms } from "../api/rooms.js";
import { roomStatus } from "../room/words.js";
import { el } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { show } from "../ui/page.js";
import { count, isolate } from "../ui/words.js";

const PAGE_SIZE = "20";

const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {AbortSignal} signal */
export async function roomsScreen(signal) {
  const list = el("ul", { class: "matches" });
  const more = form(async () => (await loadPage())?.focus(), el("button", { class: "button" }, "Show older rooms"));
  /** @type {string | null} */
  let cursor = null;

  /** Returns the first link that it added. */
  async function loadPage() {
    const page = await listRooms({ limit: PAGE_SIZE, ...(cursor && { cursor }) }, signal);
    const rows = page.rooms.map(roomRow);
    list.append(...rows);
    cursor = page.next_cursor;
    more.hidden = cursor === null;
    return rows[0]?.querySelector("a");
  }

  const any = await loadPage();
  const empty = el(
    "p",
    { class: "card muted" },
    "The rooms that you open or join in this browser will be listed here.",
  );
  const open = el("a", { class: "button primary", href: "#/new/room" }, "Open a room");
  show("My rooms", el("div", { class: "narrow stack" }, el("h1", {}, "My rooms"), open, any ? list : empty, more));
}

/** @param {RoomSummary} room */
function roomRow(room) {
  const link = el(
    "a",
    { href: `#/room/${room.id}${room.is_host ? "/host" : ""}` },
    el("strong", {}, isolate(room.name)),
    el("span", {}, room.is_host && el("span", { class: "host" }, "Host")),
    el("span", { class: "standing" }, `${roomStatus(room)} · ${count(room.member_count, "member")}`),
    el("time", { class: "muted", datetime: room.created_at }, date.format(new Date(room.created_at))),
  );
  return el("li", { class: "card" }, link);
}
