/** @import { Room } from "contract" */

import { sentences, t } from "../language/text.js";
import { el, refill } from "../ui/dom.js";
import { Rows } from "../ui/rows.js";
import { standingRow } from "./standings.js";

// What can be read from the back of a classroom. A longer list keeps its first column, and shows the rest in turn.
const ROWS = 12;
const COLUMNS = 3;
const PAGE_SIZE = ROWS * (COLUMNS - 1);
const PAGE_MS = 7000;

/** The projector's list: who has joined, newest first, and from the start the standings. */
export class Board {
  #heading = el("h2");
  #rows = new Rows(el("ol", { class: "standings" }));
  #note = el("p", { class: "muted" });
  #range = el("span");
  #pager = el(
    "div",
    { class: "pager" },
    el("button", { class: "button", "aria-label": t("page-previous"), onclick: () => this.#turn(-1) }, "‹"),
    this.#range,
    el("button", { class: "button", "aria-label": t("page-next"), onclick: () => this.#turn(1) }, "›"),
  );
  element = el(
    "section",
    { class: "board card" },
    el("div", { class: "board-top" }, this.#heading, this.#pager),
    this.#rows.element,
    this.#note,
  );
  #page = 0;
  /** @type {number | undefined} */
  #timer;
  #room;

  /**
   * @param {Room} room
   * @param {AbortSignal} signal
   */
  constructor(room, signal) {
    this.#room = room;
    this.#turnLater();
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {Room} room */
  update(room) {
    this.#room = room;
    const waiting = room.status === "waiting";
    const members = waiting ? room.members.toReversed() : room.members;
    const pages = Math.max(Math.ceil((members.length - ROWS) / PAGE_SIZE), 1);
    this.#page = (this.#page + pages) % pages;
    const from = ROWS + this.#page * PAGE_SIZE;
    const shown = [...members.slice(0, ROWS), ...members.slice(from, from + PAGE_SIZE)];
    this.#rows.update(shown.map((member) => standingRow(room, member, `/room/${room.id}/screen`)));
    this.#arrange(members.length);

    const heading = waiting ? t("joined", { count: members.length }) : t("standings");
    refill(this.#heading, heading, () => heading);
    this.#pager.hidden = pages === 1;
    const range = t("page-range", {
      from: from + 1,
      to: Math.min(from + PAGE_SIZE, members.length),
      total: members.length,
    });
    refill(this.#range, range, () => range);
    refill(this.#note, note(room), () => note(room));
  }

  /** @param {number} size of the whole list */
  #arrange(size) {
    const columns = Math.min(Math.ceil(size / 10) || 1, COLUMNS);
    const { style } = this.#rows.element;
    style.setProperty("--columns", String(columns));
    style.setProperty("--rows", String(Math.min(Math.max(Math.ceil(size / columns), 7), ROWS)));
    this.#rows.element.classList.toggle("paged", size > ROWS * COLUMNS);
  }

  /** @param {number} by */
  #turn(by) {
    this.#page += by;
    this.update(this.#room);
    this.#turnLater();
  }

  #turnLater() {
    clearTimeout(this.#timer);
    // The page stays while someone is choosing a match to watch with the keyboard.
    const held = () => this.element.querySelector(":focus-visible");
    this.#timer = setTimeout(() => this.#turn(held() ? 0 : 1), PAGE_MS);
  }
}

/** @param {Room} room */
function note({ members, status }) {
  if (members.length === 0) return t("board-empty");
  if (status === "waiting") return "";
  const playing = members.some((member) => member.match_id);
  return sentences(t("board-points"), playing && t("board-watch"));
}
