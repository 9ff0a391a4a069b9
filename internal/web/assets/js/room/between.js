/** @import { Match, Member, Room } from "contract" */
import { isGone } from "../api/call.js";
import { duel } from "../api/duel.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { complain } from "../ui/page.js";
import { Rows } from "../ui/rows.js";
import { ownMember, RenameNotice } from "./membership.js";
import { standingRow } from "./standings.js";
import { yourPlace } from "./words.js";

const LEADERS = 3;

/** What a member's result has in place of a rematch: their place in the room, and the way to the next match. */
export class BetweenMatches {
  #renamed = new RenameNotice();
  #note = el("p", { class: "offer", role: "status" });
  #action = el("div");
  #rows = new Rows(el("ol", { class: "standings", "aria-label": "Standings" }));
  #following = false;
  #signal;

  element = el("div", { class: "between" }, this.#renamed.element, this.#note, this.#action, this.#rows.element);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * The room is followed only from the match's end, which spares a phone its messages during play.
   * @param {Match} match a finished one
   */
  update(match) {
    if (this.#following) return;
    this.#following = true;
    /** @param {unknown} error */
    const explain = (error) => (isGone(error) ? this.#show("The room is gone.", null) : complain(error));
    duel
      .room(match.room_id ?? "", { leaders: LEADERS + 1, signal: this.#signal })
      .then((live) => live.subscribe((room) => this.#showRoom(room, match), explain), explain);
  }

  /** @type {(room: Room, match: Match) => void} */
  #showRoom(room, { id }) {
    const you = ownMember(room);
    this.#renamed.update(room);
    this.#rows.update(you ? excerpt(room, you).map((member) => standingRow(room, member)) : []);
    const path = `#/room/${room.id}`;
    if (!you) this.#show("You are no longer in the room.", null);
    else if (you.match_id && you.match_id !== id) this.#show("", ["Go to your match", `#/match/${you.match_id}`]);
    else if (room.status === "finished") this.#show("The room has finished.", ["See the podium", path]);
    else this.#show(you.match_id ? "Adding up the points…" : yourPlace(room, you), ["Next match", `${path}/play`]);
  }

  /** @type {(note: string, link: [label: string, href: string] | null) => void} */
  #show(note, link) {
    refill(this.#note, note, () => note);
    const button = () => link && el("a", { class: "button primary", href: link[1] }, link[0]);
    if (refill(this.#action, link, button)) ignoreTaps(this.element.parentElement ?? this.element);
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
