/** @import { Member, Room } from "contract" */
/** @import { Row } from "../ui/rows.js" */
import { ApiError } from "digitduel";
import { isGone } from "../api/call.js";
import { removeMember, renameMember } from "../api/rooms.js";
import { byName } from "../language/format.js";
import { rich } from "../language/rich.js";
import { isolate, labels, sentences, t } from "../language/text.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { askForNewName } from "../ui/forms.js";
import { askToRemove, complain } from "../ui/page.js";
import { Rows } from "../ui/rows.js";
import { nameOf } from "../ui/words.js";
import { ownMember } from "./membership.js";
import { moveCounts } from "./struggles.js";
import { record } from "./words.js";

/** The host's list of members. It is in order of name, so that a result does not move a row from under a finger. */
export class Roster {
  #heading = el("h2");
  #rows = new Rows(el("ul", { class: "roster" }));
  #empty = el("p", { class: "muted" }, t("roster-empty"));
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
    refill(this.#heading, members.length, () => t("members", { count: members.length }));
    this.#empty.hidden = members.length > 0 || room.status === "finished";
    this.#rows.update(members.map((member) => this.#row(room, member)));
    const order = members.map(({ id }) => id).join();
    if (order !== this.#order) ignoreTaps(this.#rows.element);
    this.#order = order;
  }

  /** @type {(room: Room, member: Member) => Row} */
  #row(room, member) {
    const name = isolate(nameOf(member));
    const href = member.match_id && `#/room/${room.id}/host/${member.match_id}`;
    /** @type {(id: "rename-beside" | "remove-beside", onclick: () => void) => HTMLElement} */
    const tool = (id, onclick) => el("button", { class: "link", onclick }, rich(id, { name }));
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
        href && el("a", { class: "link", href }, rich("watch-beside", { name })),
        !room.group_id && tool("rename-beside", () => this.#askForName(room, member)),
        tool("remove-beside", () => this.#askToRemove(room, member)),
      ),
    ];
    return { id: member.id, key: [room.status, { ...member, rank: null }], build };
  }

  /** @type {(room: Room, member: Member) => void} */
  #askToRemove(room, { id, name, match_id }) {
    const you = ownMember(room);
    const againstYou = match_id !== null && id !== you?.id && match_id === you?.match_id;
    const detail = sentences(t(againstYou ? "remove-member-rival" : "remove-member"), t("remove-member-barred"));
    askToRemove(name, detail, () =>
      removeMember(room.id, id, this.#signal).then(this.#onChange, (error) => isGone(error) || complain(error)),
    );
  }

  /** @type {(room: Room, member: Member) => void} */
  #askForName(room, member) {
    const title = t("rename-title", { name: isolate(member.name) });
    askForNewName({ title, detail: t("rename-member-detail"), name: member.name, maxlength: 32 }, async (name) => {
      await renameMember(room.id, member.id, name, this.#signal).catch((error) => {
        const taken = error instanceof ApiError && error.code === "name_taken";
        throw taken ? new FieldFault("name", t("name-taken-in-room", { name: isolate(name) })) : error;
      });
      return this.#onChange;
    });
  }
}

/** @type {(room: Room, member: Member) => HTMLElement | false} */
function activity({ status, solo }, { match_id, waiting }) {
  if (match_id) return el("span", { class: "activity playing" }, t("member-playing"));
  if (status === "finished" || solo) return false;
  if (waiting) return el("span", { class: "activity" }, status === "waiting" ? t("member-ready") : t("member-waiting"));
  return el("span", { class: "activity idle" }, status === "waiting" ? t("member-away") : t("member-idle"));
}

/** @type {(room: Room, member: Member) => HTMLElement} */
function progress({ solo }, member) {
  return el(
    "p",
    { class: "progress" },
    el(
      "span",
      {},
      solo ? t("matches-won", { count: member.wins }) : labels(t("points", { count: member.points }), record(member)),
    ),
    el("span", { class: member.needs_help && "needs-help" }, moveCounts(member.moves)),
  );
}

/** @type {(room: Room, member: {id: string, name: string}) => HTMLElement} */
export const turnsLink = (room, { id, name }) =>
  el(
    "a",
    { class: "turns-link", href: `#/room/${room.id}/turns/${id}` },
    rich("turns-link", { name: isolate(nameOf({ name })) }),
  );
