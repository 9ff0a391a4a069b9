import { listRooms } from "../api/rooms.js";
import { roomRow } from "../room/row.js";
import { el } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { show } from "../ui/page.js";

const PAGE_SIZE = 20;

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
