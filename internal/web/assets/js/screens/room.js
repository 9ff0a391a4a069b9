/** @import { Member, Room } from "contract" */
/** @import { LiveRoom } from "digitduel" */
import { ApiError } from "digitduel";
import { duel } from "../api/duel.js";
import { removeMember } from "../api/rooms.js";
import { isolate, sentences, t } from "../language/text.js";
import { codeCard } from "../match/code.js";
import { ruleChips } from "../match/options.js";
import { openPairing } from "../match/pairing.js";
import { showLive } from "../room/follow.js";
import { forgetMembership, ownMember, RenameNotice, wasRemoved } from "../room/membership.js";
import { medallists, podium, standingRow } from "../room/standings.js";
import { TimeLeft } from "../room/time.js";
import { dueDay, isFinal, lastMatches, yourPlace } from "../room/words.js";
import { keepAwake } from "../ui/awake.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { askFirst, complain, go, setTitle } from "../ui/page.js";
import { Rows } from "../ui/rows.js";

/** So many members come with each message, which is enough for the podium's names. */
const LEADERS = 10;

/**
 * A room as a member or a visitor sees it. Waiting for a match has an address of its own, so that a reload goes on waiting.
 * @type {(signal: AbortSignal, id: string, play?: string) => Promise<void>}
 */
export function roomScreen(signal, id, play) {
  return showLive(id, { leaders: LEADERS, signal }, (live) => {
    if (play) wait(live, signal);
    return new MemberView(live, Boolean(play), signal);
  });
}

/** @type {(live: LiveRoom, signal: AbortSignal) => Promise<void>} */
async function wait(live, signal) {
  keepAwake(signal);
  try {
    const asker = duel;
    const match = await live.queue({ signal });
    // The next child may have the device by now.
    if (duel === asker) openPairing(match, signal, signal.aborted);
  } catch (error) {
    // The room's own state says why: it has finished or gone, or the viewer is not in it.
    if (error instanceof ApiError) live.refresh();
    else complain(error);
  }
}

/**
 * What the top of the screen says, and the link below that.
 * @typedef {{title: string, detail: string, link?: [label: string, href: string, look: string], busy?: boolean}} Message
 */

class MemberView {
  #renamed = new RenameNotice();
  #heading = el("h1");
  #detail = el("p", { role: "status" });
  #podium = el("div", { class: "podium-place" });
  #action = el("div", { class: "actions" });
  #code = el("div");
  #listTitle = el("h2");
  #rows = new Rows(el("ol", { class: "standings" }));
  #more = el("button", { class: "link", onclick: () => this.#toggleList() });
  #tools = el("div", { class: "tools" });
  #askedToLeave = false;
  #time;
  #live;
  #queued;
  #signal;

  /**
   * @param {LiveRoom} live
   * @param {boolean} queued
   * @param {AbortSignal} signal
   */
  constructor(live, queued, signal) {
    const room = live.state;
    this.#live = live;
    this.#time = new TimeLeft(signal);
    this.#queued = queued;
    this.#signal = signal;
    this.title = messageFor(room, queued).title;
    const top = el("div", { class: "room-top" }, el("p", { class: "eyebrow" }, isolate(room.name)), this.#time.element);
    const due = room.solo && room.status === "active" && el("p", { class: "muted" }, dueDay(room));
    const parts = [top, this.#renamed.element, this.#heading, this.#detail, due, this.#podium, this.#action];
    this.element = el(
      "div",
      { class: "narrow stack member" },
      el("div", { class: "felt stack centred" }, parts),
      this.#code,
      !room.solo && el("section", { class: "card stack" }, this.#listTitle, this.#rows.element, this.#more),
      el("div", { class: "options card" }, ruleChips(room.rules)),
      this.#tools,
    );
  }

  /** @param {Room} room */
  update(room) {
    const you = ownMember(room);
    // The stream can be quicker than the answer, and leaving would then look like a removal.
    if (this.#askedToLeave && !you) return goHomeFrom(room);
    const { title, detail, link, busy } = messageFor(room, this.#queued);
    const finished = room.status === "finished";
    this.#time.update(room);
    this.#renamed.update(room);
    if (refill(this.#heading, title, () => title)) setTitle(title);
    this.#heading.classList.toggle("searching", Boolean(busy));
    refill(this.#detail, detail, () => detail);
    const hasPodium = isFinal(room) && !room.solo;
    refill(this.#podium, hasPodium && medallists(room), () => hasPodium && podium(room));
    const button = () => link && el("a", { class: link[2], href: link[1] }, link[0]);
    if (refill(this.#action, link ?? null, button)) ignoreTaps(this.#action);

    const mayJoin = !finished && !you && !room.is_host && !room.group_id;
    refill(this.#code, mayJoin, () => mayJoin && codeCard(this.#signal));
    const listTitle = room.status === "waiting" ? t("joined", { count: room.member_count }) : t("standings");
    refill(this.#listTitle, listTitle, () => listTitle);
    this.#rows.update(room.members.map((member) => standingRow(room, member)));
    const more =
      this.#live.leaders === null ? t("show-first", { count: LEADERS }) : t("show-all", { count: room.member_count });
    refill(this.#more, more, () => more);
    this.#more.hidden = room.member_count <= LEADERS;
    refill(this.#tools, [you?.id, room.status], () => [
      room.is_host && el("a", { class: "link", href: `#/room/${room.id}/host` }, t("hosts-view")),
      you &&
        room.status !== "waiting" &&
        el("a", { class: "link", href: `#/room/${room.id}/turns/${you.id}` }, t("your-turns")),
      you &&
        !finished &&
        !room.group_id &&
        el("button", { class: "link", onclick: () => this.#leave(this.#live.state, you) }, t("leave-room")),
    ]);
  }

  #toggleList() {
    this.#live.leaders = this.#live.leaders === null ? LEADERS : null;
  }

  /** @type {(room: Room, you: Member) => void} */
  #leave(room, you) {
    const leave = async () => {
      this.#askedToLeave = true;
      await removeMember(room.id, you.id, this.#signal).catch((error) => {
        // A repeat of a request whose answer was lost is refused, since the viewer is no member by then.
        if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
      });
      goHomeFrom(room);
    };
    const detail = sentences(t("leave-room-detail"), t(room.locked ? "leave-room-locked" : "leave-room-open"));
    askFirst({ question: t("leave-room-ask"), detail, action: t("leave-yes"), refusal: t("leave-no") }, () =>
      leave().catch(complain),
    );
  }
}

/** @param {Room} room one that the viewer has left */
function goHomeFrom(room) {
  forgetMembership(room);
  go("/");
}

/** @type {(room: Room, queued: boolean) => Message} */
function messageFor(room, queued) {
  const you = ownMember(room);
  if (wasRemoved(room)) {
    const detail = sentences(t("removed-from-room"), room.status !== "finished" && t("removed-may-return"));
    return { title: t("removed-title"), detail, link: [t("back-to-start"), "#/", "button primary"] };
  }
  if (you?.match_id && !queued) {
    const href = `#/match/${you.match_id}`;
    const detail = room.rules.turn_seconds > 0 ? t("match-on-clock") : t("match-on-carry-on");
    return { title: t("match-on-title"), detail, link: [t("call-go"), href, "button primary"] };
  }
  if (room.status === "finished") {
    const detail = sentences(you && yourPlace(room, you), !room.solo && lastMatches(room));
    return { title: room.solo ? t("homework-over-title") : t("room-over-title"), detail };
  }
  if (!you && room.group_id) {
    return {
      title: t("watching-title"),
      detail: t("watching-class"),
      link: [t("back-to-start"), "#/", "button"],
    };
  }
  if (!you) {
    if (!room.join_code) return { title: t("watching-title"), detail: t("watching-room") };
    const href = `#/join/${room.join_code}`;
    return { title: t("hosting-title"), detail: t("hosting-play"), link: [t("join-as-player"), href, "button"] };
  }
  if (queued) return { ...whyWaiting(room, you), busy: true, link: [t("take-break"), `#/room/${room.id}`, "link"] };
  const played = you.wins + you.draws + you.losses > 0;
  return {
    title: t("ready-title"),
    detail: room.status === "waiting" ? t("not-started") : yourPlace(room, you),
    link: [played ? t("next-match") : t("ready-button"), `#/room/${room.id}/play`, "button primary"],
  };
}

/** @type {(room: Room, you: Member) => Message} */
function whyWaiting({ status, solo, member_count, waiting_count }, you) {
  if (status === "waiting") {
    return { title: t("you-are-in", { name: isolate(you.name) }), detail: t("first-match") };
  }
  if (solo) return { title: t("dealing"), detail: "" };
  if (you.match_id || waiting_count > Number(you.waiting)) {
    return { title: t("pairing-title"), detail: t("pairing-soon") };
  }
  const detail = sentences(t(member_count === 1 ? "nobody-joined" : "nobody-free"), t("stay-here"));
  return { title: t("no-opponent"), detail };
}
