// What only a room's host sees and does.

/** @import { GroupMember, Room } from "contract" */
/** @import { Format } from "../api/rooms.js" */
/** @import { LiveRoom } from "digitduel" */
import { offerRecoveryFile } from "../account/recovery.js";
import { isGone } from "../api/call.js";
import { listPupils } from "../api/classes.js";
import { clearRemovals, deleteRoom, finishRoom, getResults, lockRoom, startRoom } from "../api/rooms.js";
import { byName, listOf } from "../language/format.js";
import { isolate, t } from "../language/text.js";
import { codeTiles, loopbackWarning } from "../match/invitation.js";
import { ruleChips } from "../match/options.js";
import { showLive } from "../room/follow.js";
import { Roster, turnsLink } from "../room/roster.js";
import { struggle } from "../room/struggles.js";
import { TimeLeft } from "../room/time.js";
import { lastMatches, roomStatus } from "../room/words.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { askFirst, complain, copyButton, go, openDialog, show, showNotice } from "../ui/page.js";

const finishWords = () => ({
  question: t("finish-room-ask"),
  detail: t("finish-room-detail"),
  action: t("finish-room-yes"),
});

const letBackWords = () => ({
  question: t("let-back-ask"),
  detail: t("let-back-detail"),
  action: t("let-back-yes"),
  refusal: t("let-back-no"),
});

const deleteWords = () => ({
  question: t("delete-room-ask"),
  detail: t("delete-room-detail"),
  action: t("delete-yes"),
  refusal: t("keep-it"),
});

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export function hostScreen(signal, id) {
  return showLive(id, { signal }, (live) => {
    if (!live.state.is_host) {
      showNotice(t("host-only"), t("host-only-detail"));
      return null;
    }
    offerRecoveryFile(t("at-stake-rooms"), signal);
    return new HostView(live, signal);
  });
}

/**
 * A window that the projector's screen opens appears on the projector, so it shows nothing until it has been moved.
 * @type {(signal: AbortSignal, id: string) => void}
 */
export function coveredHostScreen(_, id) {
  const parts = [
    el("h1", {}, t("host-covered")),
    el("p", {}, t("host-covered-detail")),
    el("button", { class: "button primary", onclick: () => location.replace(`#/room/${id}/host`) }, t("host-uncover")),
  ];
  show(t("hosts-view"), el("div", { class: "narrow felt stack centred" }, parts));
}

class HostView {
  #status = el("p", { class: "eyebrow" });
  #code = el("div", { class: "stack centred" });
  #actions = el("div", { class: "actions" });
  #struggling = el("section", { class: "card stack struggling" });
  #absent = el("section", { class: "card stack absent", hidden: true });
  #tools = el("div", { class: "tools" });
  /** @type {GroupMember[]} */
  #pupils = [];
  #time;
  #roster;
  #live;
  #signal;

  /**
   * @param {LiveRoom} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    const room = live.state;
    this.#time = new TimeLeft(signal);
    this.#roster = new Roster(signal, () => live.refresh());
    this.#live = live;
    this.#signal = signal;
    this.title = t("host-title", { room: isolate(room.name) });
    const top = el("div", { class: "room-top" }, this.#status, this.#time.element);
    const parts = [top, el("h1", {}, isolate(room.name)), this.#code, this.#actions];
    const options = el("div", { class: "options card" }, ruleChips(room.rules));
    this.element = el(
      "div",
      { class: "host-view" },
      el("div", { class: "felt stack centred" }, parts),
      el("div", { class: "stack members" }, this.#struggling, this.#roster.element, this.#absent),
      el("div", { class: "stack" }, options, this.#tools),
    );
    if (room.group_id) this.#loadPupils(room.group_id).catch(complain);
  }

  /** @param {string} classId */
  async #loadPupils(classId) {
    this.#pupils = (await listPupils(classId, this.#signal)).sort(byName);
    this.update(this.#live.state);
  }

  /** @param {Room} room */
  update(room) {
    const { status, locked, join_code: code } = room;
    this.#time.update(room);
    this.#roster.update(room);
    refill(this.#status, roomStatus(room), () => roomStatus(room));
    refill(this.#code, [code, status, lastMatches(room)], () => howToJoin(room));
    if (refill(this.#actions, [status, locked], () => this.#buttons(room))) ignoreTaps(this.element);
    refill(this.#tools, [code, status, locked, room.your_member_id], () => this.#links(room));

    const joined = new Set(room.members.map(({ external_id }) => external_id));
    const absent = this.#pupils.filter(({ external_id }) => !joined.has(external_id)).map(({ name }) => name);
    this.#absent.hidden = absent.length === 0;
    refill(this.#absent, absent, () => [el("h2", {}, t("not-joined")), el("p", {}, listOf(absent))]);

    const struggling = room.members
      .filter(({ needs_help }) => needs_help)
      .map((member) => ({ id: member.id, name: member.name, why: struggle(member) }))
      .sort(byName);
    this.#struggling.hidden = status === "waiting";
    // Its height moves the members' buttons.
    if (refill(this.#struggling, struggling, () => strugglers(room, struggling))) ignoreTaps(this.#roster.element);
  }

  /** @param {Room} room */
  #buttons(room) {
    const { id, status, locked } = room;
    const signal = this.#signal;
    /** @param {Promise<Room>} change */
    const apply = (change) => change.then(() => this.#live.refresh(), complain);
    /** @type {(label: string, look: string, onclick: () => unknown) => HTMLElement} */
    const button = (label, look, onclick) => el("button", { class: look, onclick }, label);
    const finished = status === "finished";
    const download = () => downloadResults(room, "xlsx", signal).catch(complain);
    return [
      status === "waiting" && button(t("start-matches"), "button primary", () => apply(startRoom(id, signal))),
      status !== "waiting" && button(t("download-results"), finished ? "button primary" : "button", download),
      !room.solo && el("a", { class: "button", href: `#/room/${id}/screen` }, t("projector-screen")),
      !finished &&
        button(locked ? t("unlock-room") : t("lock-room"), "button", () => apply(lockRoom(id, !locked, signal))),
      status === "active" &&
        button(t("finish-room"), "button", () => askFirst(finishWords(), () => apply(finishRoom(id, signal)))),
    ];
  }

  /** @param {Room} room */
  #links(room) {
    const { id, status, group_id, your_member_id } = room;
    const open = status !== "finished";
    const code = open && !group_id && room.join_code;
    const downloadCSV = () => downloadResults(room, "csv", this.#signal).catch(complain);
    const letBack = () => clearRemovals(id, this.#signal).then(() => sayLetBack(room), complain);
    const leave = () => go(group_id ? `/class/${group_id}` : "/rooms");
    const remove = () =>
      deleteRoom(id, this.#signal).then(leave, (error) => (isGone(error) ? leave() : complain(error)));
    return [
      group_id && el("a", { class: "link", href: `#/class/${group_id}` }, t("go-to-class")),
      code && copyButton(t("copy-join-link"), `/join/${code}`, "link"),
      code && el("a", { class: "link", href: your_member_id ? `#/room/${id}` : `#/join/${code}` }, t("play-too")),
      open && el("button", { class: "link", onclick: () => askFirst(letBackWords(), letBack) }, t("let-back")),
      status !== "waiting" && el("button", { class: "link", onclick: downloadCSV }, t("download-csv")),
      el("button", { class: "link", onclick: () => askFirst(deleteWords(), remove) }, t("delete-room")),
    ];
  }
}

/** @type {(room: Room, struggling: {id: string, name: string, why: string | null}[]) => HTMLElement[]} */
function strugglers(room, struggling) {
  const rows = struggling.map((member) =>
    el("li", {}, el("strong", {}, turnsLink(room, member)), " ", el("span", {}, member.why)),
  );
  const nobody = el("p", { class: "muted" }, t("needs-help-nobody"));
  return [el("h2", {}, t("needs-help")), rows.length > 0 ? el("ul", {}, rows) : nobody];
}

/** @param {Room} room */
function howToJoin(room) {
  const code = room.join_code;
  if (room.status === "finished" || !code) return el("p", {}, lastMatches(room) ?? t("results-in"));
  if (room.group_id) return el("p", {}, t("pupils-find-it"));
  return [codeTiles(code), loopbackWarning()];
}

/**
 * Nothing on the screen changes until they come back, so the host is told.
 * @param {Room} room
 */
function sayLetBack({ locked }) {
  const detail = locked ? t("let-back-locked") : t("let-back-open");
  const close = el("form", { method: "dialog", class: "actions" }, el("button", { class: "button primary" }, t("ok")));
  openDialog(t("let-back-done"), el("p", {}, detail), close);
}

/**
 * A plain link could not send the host's token.
 * @type {(room: Room, format: Format, signal: AbortSignal) => Promise<void>}
 */
async function downloadResults({ id, name }, format, signal) {
  saveFile(`${t("results-file", { room: name })}.${format}`, await getResults(id, format, signal));
}
