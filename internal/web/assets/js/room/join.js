/** @import { RoomSummary } from "contract" */
import { ApiError } from "digitduel";
import { joinRoom, listRooms } from "../api/rooms.js";
import { isolate, sentences, t } from "../language/text.js";
import { showWrongCode } from "../match/code.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { FieldFault } from "../ui/faults.js";
import { form, nameField, textOf } from "../ui/forms.js";
import { messageOf, show, showNotice } from "../ui/page.js";
import { tileRow } from "../ui/tiles.js";
import { codeOf, rememberMembership } from "./membership.js";

const RECENT_ROOMS = 10;

/**
 * Asks for a name. Only joining shows whether a code is right, unless the room is one of this browser's.
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function showRoomInvitation(signal, code) {
  const { rooms } = await listRooms({ limit: RECENT_ROOMS }, signal);
  const known = rooms.find((room) => codeOf(room) === code);
  if (known?.your_member_id) return enter(known);

  const draft = new Draft(`room:${code}`);

  /** @param {string} name */
  async function join(name) {
    try {
      const { room } = await joinRoom({ code, name }, signal);
      draft.clear();
      rememberMembership(room);
      enter(room);
    } catch (error) {
      explainRefusal(error, name);
    }
  }

  /** @type {(error: unknown, name: string) => void} */
  function explainRefusal(error, name) {
    if (!(error instanceof ApiError)) throw error;
    switch (error.code) {
      case "name_taken":
        throw new FieldFault(
          "name",
          sentences(t("name-taken-in-room", { name: isolate(name) }), t("name-taken-advice")),
        );
      case "room_closed":
        throw new Error(sentences(messageOf(error), t("room-closed-advice")));
      case "not_in_room":
        return showNotice(
          t("room-barred"),
          t(error.problem?.reason === "removed" ? "room-barred-removed" : "room-barred-class"),
        );
      case "not_found":
        return showWrongCode(signal, code);
      default:
        throw error;
    }
  }

  const invitation = el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, known ? t("join-named-room", { room: isolate(known.name) }) : t("join-room")),
    tileRow([...code], "join-code"),
    el("p", {}, known ? t("join-as-host") : t("join-name-seen")),
  );
  const entry = form(
    (data) => join(textOf(data, "name")),
    // The last name may be another child's, or one that a host has had to change.
    nameField({ required: true, value: null, autocomplete: "off", "data-autofocus": true }),
    el("button", { class: "button primary" }, t("join-room")),
  );
  draft.attach(entry);
  show(t("join"), el("div", { class: "narrow stack" }, invitation, el("div", { class: "card" }, entry)));
}

/**
 * Replaces this screen in the history, since Back would otherwise lead straight to the room again.
 * @param {RoomSummary} room
 */
function enter(room) {
  location.replace(`#/room/${room.id}/play`);
}
