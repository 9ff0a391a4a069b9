/** @import { RoomSummary, RoomSummaryPage } from "contract" */

import { dateAndTime } from "../language/format.js";
import { isolate, labels, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { pageLoader } from "../ui/paging.js";
import { roomStatus } from "./words.js";

/** @param {RoomSummary} room */
export function roomRow(room) {
  const link = el(
    "a",
    { href: `#/room/${room.id}${room.is_host ? "/host" : ""}` },
    el("strong", {}, isolate(room.name)),
    el("span", {}, room.is_host && el("span", { class: "host" }, t("host-mark"))),
    el("span", { class: "standing" }, labels(roomStatus(room), t("members", { count: room.member_count }))),
    el("time", { class: "muted", datetime: room.created_at }, dateAndTime(room.created_at)),
  );
  return el("li", { class: "card" }, link);
}

/**
 * Loads the newest rooms, with a button for older ones. It is null if there are none.
 * @param {number} limit of a page
 * @param {(query: {limit: number, cursor?: string}) => Promise<RoomSummaryPage>} load
 */
export async function roomList(limit, load) {
  const list = el("ul", { class: "matches" });
  const more = form(async () => (await loadPage())?.focus(), el("button", { class: "button" }, t("older-rooms")));
  const nextPage = pageLoader(limit, load, more);

  /** Returns the first link that it added. */
  async function loadPage() {
    const page = await nextPage();
    const rows = page.rooms.map(roomRow);
    list.append(...rows);
    return rows[0]?.querySelector("a");
  }
  return (await loadPage()) ? el("div", { class: "stack" }, list, more) : null;
}
