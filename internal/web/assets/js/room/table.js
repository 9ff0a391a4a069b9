/** @import { Match, Member, Room } from "contract" */
import { isGone } from "../api/call.js";
import { duel } from "../api/duel.js";
import { sentences, t } from "../language/text.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { announce, complain } from "../ui/page.js";
import { Rows } from "../ui/rows.js";
import { showRoomGone } from "./follow.js";
import { ownMember, RenameNotice, wasRemoved } from "./membership.js";
import { standingRow } from "./standings.js";
import { TimeLeft } from "./time.js";
import { isFinal, lastMatches, yourPlace } from "./words.js";

const LEADERS = 3;

/** What a member sees of the room at their match: its clock, and after the result their place and the way on. */
export class RoomAtTable {
  #renamed = new RenameNotice();
  #note = el("p", { class: "offer", role: "status" });
  #action = el("div");
  #rows = new Rows(el("ol", { class: "standings", "aria-label": t("standings") }));
  #time;

  clock = el("span", { class: "room-clock" });
  sequel = el("div", { class: "between" }, this.#renamed.element, this.#note, this.#action, this.#rows.element);

  /**
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#time = new TimeLeft(signal, (time) => t("room-clock", { time }));
    /** @param {unknown} error */
    const explain = (error) => (isGone(error) ? showRoomGone(error) : complain(error));
    duel
      .room(match.room_id ?? "", { leaders: LEADERS + 1, signal })
      .then((live) => live.subscribe((room) => this.#showRoom(room, match), explain), explain);
  }

  /** @type {(room: Room, match: Match) => void} */
  #showRoom(room, { id }) {
    const you = ownMember(room);
    const over = room.status === "finished";
    this.#time.update(room);
    const changed = refill(this.clock, over, () => (over ? el("strong", {}, t("last-match")) : this.#time.element));
    if (changed && over && you?.match_id === id) announce(sentences(t("room-over"), t("match-still-counts")));

    this.#renamed.update(room);
    this.#rows.update(you && !room.solo ? excerpt(room, you).map((member) => standingRow(room, member)) : []);
    const path = `#/room/${room.id}`;
    if (!you) this.#show(wasRemoved(room) ? t("removed-from-room") : t("left-room"), null);
    else if (you.match_id && you.match_id !== id) this.#show("", [t("go-to-match"), `#/match/${you.match_id}`]);
    else if (over && room.solo) this.#show(t("homework-over"), [t("back-to-start"), "#/"]);
    else if (isFinal(room)) this.#show(t("room-over"), [t("see-podium"), path]);
    else if (over) this.#show(sentences(t("room-over"), lastMatches(room)), [t("see-standings"), path]);
    else this.#show(you.match_id ? t("adding-points") : yourPlace(room, you), [t("next-match"), `${path}/play`]);
  }

  /** @type {(note: string, link: [label: string, href: string] | null) => void} */
  #show(note, link) {
    refill(this.#note, note, () => note);
    const button = () => link && el("a", { class: "button primary", href: link[1] }, link[0]);
    if (refill(this.#action, link, button)) ignoreTaps(this.sequel.parentElement ?? this.sequel);
  }
}

/**
 * The leaders and the viewer. Its length does not depend on the viewer's rank, so the buttons below stay in place.
 * @type {(room: Room, you: Member) => Member[]}
 */
function excerpt({ members }, you) {
  const top = members.slice(0, LEADERS + 1);
  return top.includes(you) ? top : [...top.slice(0, LEADERS), you];
}
