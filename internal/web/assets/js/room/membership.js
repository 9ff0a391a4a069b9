// What this browser last knew of its place in a room. The room shows only the present, so a removal or a new name
// is found by comparing the two.

import { isolate, t } from "../language/text.js";
/** @import { Room, RoomSummary } from "contract" */
import { Saved } from "../storage.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";

/** @param {Room} room */
export const ownMember = (room) => room.members.find(({ id }) => id === room.your_member_id);

/** @type {(room: Room) => Saved<string>} */
const knownName = ({ id }) => new Saved(`room-name:${id}`);

/** @type {(room: RoomSummary) => Saved<string>} */
const knownCode = ({ id }) => new Saved(`room-code:${id}`);

/**
 * A room that has finished shows no code, though a member's last match may still be running.
 * @param {RoomSummary} room
 */
export const codeOf = (room) => room.join_code ?? (room.your_member_id && knownCode(room).get());

/** @param {Room} room */
export function rememberMembership(room) {
  knownName(room).set(ownMember(room)?.name ?? null);
  knownCode(room).set(room.your_member_id && room.join_code);
}

/** @param {Room} room */
export function forgetMembership(room) {
  knownName(room).set(null);
  knownCode(room).set(null);
}

/** @param {Room} room */
export const wasRemoved = (room) => room.your_member_id === null && knownName(room).get() !== null;

/** Tells a member of a new name, until they have acknowledged it. */
export class RenameNotice {
  element = el("div", { class: "renamed", role: "status" });

  /** @param {Room} room */
  update(room) {
    const name = ownMember(room)?.name;
    const known = knownName(room).get();
    if (known === null) rememberMembership(room);
    const renamed = name !== undefined && known !== null && name !== known;
    const onclick = () => {
      knownName(room).set(name ?? null);
      this.update(room);
    };
    const notice = () =>
      renamed && [
        el("p", {}, t("renamed", { name: isolate(name) })),
        el("button", { class: "link", onclick }, t("ok")),
      ];
    // The notice moves the controls below it.
    if (refill(this.element, renamed && name, notice)) ignoreTaps(this.element.parentElement ?? this.element);
  }
}
