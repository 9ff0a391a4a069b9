// A room for the whole class to see. It shows nothing that only the host should know.

import { offerRecoveryFile } from "../account/recovery.js";
import { startRoom } from "../api/rooms.js";
import { isolate, t } from "../language/text.js";
import { codeTiles, invitationCode, loopbackWarning, siteAddress } from "../match/invitation.js";
import { Board } from "../room/board.js";
import { showLive } from "../room/follow.js";
import { medallists, podium } from "../room/standings.js";
import { TimeLeft } from "../room/time.js";
import { lastMatches } from "../room/words.js";
/** @import { Room } from "contract" */
/** @import { LiveRoom } from "digitduel" */
import { keepAwake } from "../ui/awake.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { complain } from "../ui/page.js";

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export function projectorScreen(signal, id) {
  keepAwake(signal);
  return showLive(id, { signal }, (live) => new Projector(live, signal));
}

class Projector {
  #main = el("div", { class: "projector-main" });
  #start = el("div");
  #time;
  #board;
  #live;
  #signal;

  /**
   * @param {LiveRoom} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    const room = live.state;
    this.#time = new TimeLeft(signal);
    this.#board = new Board(room, signal);
    this.#live = live;
    this.#signal = signal;
    this.title = isolate(room.name);
    // Once a class is watching, it would cover the standings.
    if (room.is_host && room.status === "waiting") offerRecoveryFile(t("at-stake-rooms"), signal);
    const tools = el(
      "div",
      { class: "tools" },
      room.is_host
        ? el("button", { class: "link", onclick: () => openHostWindow(room) }, t("hosts-view-private"))
        : el("a", { class: "link", href: "#/", translate: "no" }, "Digit Duel"),
      document.fullscreenEnabled && el("button", { class: "link", onclick: toggleFullScreen }, t("full-screen")),
    );
    const parts = [el("h1", {}, this.title), this.#time.element, this.#main, this.#start, tools];
    this.element = el(
      "div",
      { class: "projected projector" },
      el("div", { class: "felt" }, parts),
      this.#board.element,
    );
  }

  /** @param {Room} room */
  update(room) {
    this.element.dataset.status = room.status;
    this.#time.update(room);
    this.#board.update(room);
    if (room.status === "finished") refill(this.#main, [medallists(room), lastMatches(room)], () => result(room));
    else refill(this.#main, [room.join_code, room.locked], () => howToJoin(room));

    const canStart = room.is_host && room.status === "waiting";
    const onclick = () => startRoom(room.id, this.#signal).then(() => this.#live.refresh(), complain);
    const button = () => canStart && el("button", { class: "button primary", onclick }, t("start-matches"));
    if (refill(this.#start, canStart, button)) ignoreTaps(this.element);
  }
}

/** @param {Room} room */
function howToJoin({ join_code: code, locked, group_id }) {
  if (!code) return el("p", { class: "closed" }, t("code-hidden"));
  const address = el("strong", { class: "address" }, isolate(siteAddress()));
  const lock = locked && el("p", { class: "warning" }, t("projector-locked"));
  if (group_id) {
    const steps = [t("projector-scan"), address];
    return [
      el("p", { class: "closed" }, steps),
      el("p", { class: "closed" }, t("projector-then")),
      lock || loopbackWarning(),
    ];
  }
  return [
    el("p", {}, t("projector-type"), address),
    codeTiles(code),
    el("div", { class: "qr-place" }, invitationCode(code)),
    lock || loopbackWarning(),
  ];
}

/** @param {Room} room */
function result(room) {
  const pending = lastMatches(room);
  return [el("h2", {}, pending ? t("nearly-over") : t("final-result")), podium(room), pending && el("p", {}, pending)];
}

/**
 * A new tab would be in the projected window too.
 * @param {Room} room
 */
function openHostWindow({ id }) {
  const opened = window.open(`#/room/${id}/private`, "_blank", "popup,width=1000,height=760");
  if (!opened) complain(t("window-blocked"));
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(complain);
}
