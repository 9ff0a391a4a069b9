/** @import { Match, Player } from "contract" */
/** @import { Session, State } from "./session.js" */

import { Saved } from "../storage.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { complain, copyButton, go } from "../ui/page.js";
import { tileRow } from "../ui/tiles.js";
import { count, isolate } from "../ui/words.js";
import { codeCard } from "./code.js";
import { invitationCode, loopbackWarning } from "./invitation.js";
import { ruleChips } from "./options.js";
import { nameplate } from "./players.js";
import { askToCancel, removeButton } from "./tools.js";
import { otherPeople, ownPlayers } from "./turn.js";

const FIRST_SEAT_WARNING =
  "Whoever is drawn to move first has the advantage, since one move can win a game. " +
  "A race, or playing out the round, gives everyone the same chance.";

/** A match that is waiting for its players. */
export class Lobby {
  #invitation = el("div", { class: "stack" });
  #seats = el("ul", { class: "seats" });
  #actions = el("div", { class: "actions" });
  #removed = el("p", { class: "warning", role: "status" });
  /** @type {Saved<string[]>} the players that the viewer has had here, since the match shows only the present ones */
  #ownIds;
  #session;

  /**
   * @param {Session} session
   * @param {Match} match
   */
  constructor(session, match) {
    this.#session = session;
    this.#ownIds = new Saved(`players:${match.id}`, "sessionStorage");
    const seated = el("section", { class: "card stack" }, el("h2", {}, "At the table"), this.#seats, this.#actions);
    this.element = el("div", { class: "narrow stack" }, this.#removed, this.#invitation, seated, options(match));
  }

  /** @param {State} state */
  update({ match, events }) {
    const own = ownPlayers(match).map(({ id }) => id);
    if (own.length > 0) this.#ownIds.set(own);
    const ownIds = this.#ownIds.get() ?? [];
    const removed =
      own.length === 0 && events.some((e) => e.type === "player_left" && e.removed && ownIds.includes(e.player_id));
    refill(this.#removed, removed, () => removed && "The host has removed you from this table.");
    const visitor = !match.is_host && own.length === 0;
    refill(this.#invitation, [match.join_code, visitor], () => [
      invitation(match),
      visitor && !removed && codeCard(this.#session.signal),
    ]);

    const guests = match.is_host ? otherPeople(match) : [];
    /** @param {Player} player */
    const mark = (player) =>
      player.is_host ? hostMark() : guests.includes(player) && removeButton(this.#session, match, player);
    const changed = refill(this.#seats, match.version, () => [
      ...match.players.map((player) => el("li", {}, nameplate(match, player), mark(player))),
      el("li", { class: "muted" }, `${count(match.open_seats, "seat")} still free`),
    ]);
    // A seat that is taken or freed moves the buttons.
    if (changed) ignoreTaps(this.#seats.parentElement ?? this.#actions);

    const canStart = match.is_host && match.players.length >= 2;
    refill(this.#actions, [canStart, match.your_seats], () => [
      canStart && el("button", { class: "button primary", onclick: () => this.#start() }, "Start now"),
      match.is_host && el("button", { class: "button", onclick: () => this.#cancel() }, "Cancel the match"),
      ...ownPlayers(match).map((player) => !match.is_host && this.#leaveButton(match, player)),
    ]);
  }

  #start() {
    if (!this.#session.sending) this.#session.send("start").catch(complain);
  }

  #cancel() {
    const match = this.#session.state?.match;
    if (match) askToCancel(match, () => this.#exit("cancel", {}));
  }

  /** @type {(match: Match, player: Player) => HTMLElement} */
  #leaveButton(match, { name, seat }) {
    const label = match.your_seats.length > 1 ? `Leave as ${isolate(name)}` : "Leave";
    // Seats move down when someone leaves, so one is named only when it has to be.
    const onclick = () => this.#exit("resignations", match.your_seats.length > 1 ? { seat } : {});
    return el("button", { class: "button", onclick }, label);
  }

  /**
   * Goes home once the viewer has no part in the lobby. If the match has started meanwhile, nothing happens.
   * @type {(action: "cancel" | "resignations", body: {seat?: number}) => Promise<void>}
   */
  async #exit(action, body) {
    if (this.#session.sending) return;
    const done = await this.#session.send(action, { ...body, status: "waiting" }).catch(complain);
    if (done && (action === "cancel" || this.#session.state?.match.your_seats.length === 0)) go("/");
  }
}

function hostMark() {
  return el("span", { class: "host" }, "Host");
}

/** @param {Match} match */
function invitation({ join_code: code, your_seats }) {
  const withoutCode =
    your_seats.length > 0
      ? "The others have been asked to play again."
      : "You are watching. To play, ask the host for the code.";
  return el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, "Waiting for players"),
    el("p", {}, code ? "Friends can join with this code, or with the link." : withoutCode),
    code && tileRow([...code], "join-code", `Join code: ${[...code].join(" ")}`),
    code && copyButton("Copy the invitation link", `/join/${code}`, "button primary"),
    code && el("div", { class: "lobby-qr" }, invitationCode(code)),
    code && loopbackWarning(),
  );
}

/** @param {Match} match */
function options({ rules }) {
  const unfair = !rules.race && !rules.finish_round;
  return el(
    "div",
    { class: "options card" },
    ruleChips(rules),
    unfair && el("p", { class: "muted advantage" }, FIRST_SEAT_WARNING),
  );
}
