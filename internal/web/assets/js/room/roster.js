/** @import { Member, Room } from "contract" */
/** @import { Row } from "../ui/rows.js" */
import { ApiError } from "digitduel";
import { isGone } from "../api/call.js";
import { removeMember, renameMember } from "../api/rooms.js";
import { byName } from "../language/format.js";
import { isolate } from "../language/text.js";
import { el, ignoreTaps, refill, spoken } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { askInDialog, inputOf, textField, textOf } from "../ui/forms.js";
import { askFirst, complain } from "../ui/page.js";
import { Rows } from "../ui/rows.js";
import { count } from "../ui/words.js";
import { ownMember } from "./membership.js";
import { moveCounts } from "./struggles.js";
import { record } from "./words.js";

/** The host's list of members. It is in order of name, so that a result does not move a row from under a finger. */
export class Roster {
  #heading = el("h2");
  #rows = new Rows(el("ul", { class: "roster" }));
  #empty = el("p", { class: "muted" }, "Nobody has joined yet.");
  element = el("section", { class: "card stack" }, this.#heading, this.#rows.element, this.#empty);
  #order = "";
  #signal;
  #onChange;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onChange called after a member has been renamed or removed
   */
  constructor(signal, onChange) {
    this.#signal = signal;
    this.#onChange = onChange;
  }

  /** @param {Room} room */
  update(room) {
    const members = room.members.toSorted(byName);
    refill(this.#heading, members.length, () => count(members.length, "member"));
    this.#empty.hidden = members.length > 0 || room.status === "finished";
    this.#rows.update(members.map((member) => this.#row(room, member)));
    const order = members.map(({ id }) => id).join();
    if (order !== this.#order) ignoreTaps(this.#rows.element);
    this.#order = order;
  }

  /** @type {(room: Room, member: Member) => Row} */
  #row(room, member) {
    const name = isolate(member.name);
    const href = member.match_id && `#/room/${room.id}/host/${member.match_id}`;
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const tool = (label, onclick) => el("button", { class: "link", onclick }, label, spoken(` ${name}`));
    const build = () => [
      el(
        "p",
        { class: "who" },
        el("strong", {}, room.status === "waiting" ? name : turnsLink(room, member)),
        activity(room, member),
      ),
      room.status !== "waiting" && progress(room, member),
      el(
        "div",
        { class: "member-tools" },
        href && el("a", { class: "link", href }, "Watch", spoken(` ${name}`)),
        !room.group_id && tool("Rename", () => this.#askForName(room, member)),
        tool("Remove", () => this.#askToRemove(room, member)),
      ),
    ];
    return { id: member.id, key: [room.status, { ...member, rank: null }], build };
  }

  /** @type {(room: Room, member: Member) => void} */
  #askToRemove(room, { id, name, match_id }) {
    const you = ownMember(room);
    const againstYou = match_id !== null && id !== you?.id && match_id === you?.match_id;
    const detail = againstYou
      ? "They lose their place in the standings, and your match with them counts for nobody. They cannot join again until you let them back in."
      : "They lose their place in the standings and any match that they are in. They cannot join again until you let them back in.";
    const words = { question: `Remove ${isolate(name)}?`, detail, action: "Yes, remove", refusal: "Keep them" };
    askFirst(words, () =>
      removeMember(room.id, id, this.#signal).then(this.#onChange, (error) => isGone(error) || complain(error)),
    );
  }

  /** @type {(room: Room, member: Member) => void} */
  #askForName(room, member) {
    const field = textField("New name", {
      name: "name",
      dir: "auto",
      value: member.name,
      maxlength: 32,
      required: true,
    });
    const words = { title: `Rename ${isolate(member.name)}`, detail: "They are told of it.", action: "Save the name" };
    askInDialog(words, [field], async (data) => {
      const name = textOf(data, "name");
      await renameMember(room.id, member.id, name, this.#signal).catch((error) => {
        const taken = error instanceof ApiError && error.code === "name_taken";
        throw taken ? new FieldFault("name", `${isolate(name)} is taken in this room.`) : error;
      });
      return this.#onChange;
    });
    inputOf(field).select();
  }
}

/** @type {(room: Room, member: Member) => HTMLElement | false} */
function activity({ status, solo }, { match_id, waiting }) {
  if (match_id) return el("span", { class: "activity playing" }, "Playing");
  if (status === "finished" || solo) return false;
  if (waiting) return el("span", { class: "activity" }, status === "waiting" ? "Ready" : "Waiting");
  return el("span", { class: "activity idle" }, status === "waiting" ? "Away" : "Not playing");
}

/** @type {(room: Room, member: Member) => HTMLElement} */
function progress({ solo }, member) {
  return el(
    "p",
    { class: "progress" },
    el(
      "span",
      {},
      solo ? `${count(member.wins, "match", "matches")} won` : `${count(member.points, "point")} · ${record(member)}`,
    ),
    el("span", { class: member.needs_help && "needs-help" }, moveCounts(member.moves)),
  );
}

/** @type {(room: Room, member: {id: string, name: string}) => HTMLElement} */
export const turnsLink = (room, { id, name }) =>
  el("a", { class: "turns-link", href: `#/room/${room.id}/turns/${id}` }, isolate(name), spoken(": their turns"));
