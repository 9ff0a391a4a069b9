import { listRooms } from "../api/rooms.js";
import { t } from "../language/text.js";
import { roomList } from "../room/row.js";
import { isPupil } from "../storage.js";
import { el } from "../ui/dom.js";
import { show } from "../ui/page.js";

const PAGE_SIZE = 20;

/** @param {AbortSignal} signal */
export async function roomsScreen(signal) {
  const list = await roomList(PAGE_SIZE, (query) => listRooms(query, signal));
  const title = isPupil() ? t("my-lessons") : t("my-rooms");
  const empty = el("p", { class: "card muted" }, t("no-rooms"));
  const open = !isPupil() && el("a", { class: "button primary", href: "#/new/room" }, t("open-room"));
  show(title, el("div", { class: "narrow stack" }, el("h1", {}, title), open, list ?? empty));
}
