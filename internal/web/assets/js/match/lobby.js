/** @import { Match, Player } from "contract" */
/** @import { Session, State } from "./session.js" */

import { isolate, t } from "../language/text.js";
import { el, ignoreTaps, refill, reveal, setAvailable } from "../ui/dom.js";
import { complain, copyButton, go } from "../ui/page.js";
import { codeCard } from "./code.js";
import { codeTiles, invitationCode, loopbackWarning } from "./invitation.js";
import { terms } from "./options.js";
import { nameplate } from "./players.js";
import { lobbyRemoval, rememberSeats } from "./removal.js";
import { askToCancel, removeButton } from "./tools.js";
import { otherPeople, ownPlayers } from "./turn.js";

/** A match that is waiting for its players. */
export class Lobby {
  #invitation = el("div", { class: "stack" });
  #seats = el("ul", { class: "seats" });
  #actions = el("div", { class: "actions" });
  #removed = el("p", { class: "warning", role: "status" });
  #session;

  /**
   * @param {Session} session
   * @param {Match} match
   */
  constructor(session, match) {
    this.#session = session;
    const seated = el("section", { class: "card stack" }, el("h2", {}, t("at-the-table")), this.#seats, this.#actions);
    this.element = el("div", { class: "narrow stack" }, this.#removed, this.#invitation, seated, options(match));
  }

  /** @param {State} state */
  update(state) {
    const { match } = state;
    rememberSeats(match);
    const removed = lobbyRemoval(state);
    const visitor = !match.is_host && match.your_seats.length === 0;
    const mayJoin = visitor && !removed && match.has_join_code;
    refill(this.#invitation, [match.join_code, visitor, mayJoin], () => [
      invitation(match, mayJoin),
      mayJoin && codeCard(this.#session.signal),
    ]);

    const guests = match.is_host ? otherPeople(match) : [];
    /** @param {Player} player */
    const mark = (player) =>
      player.is_host ? hostMark() : guests.includes(player) && removeButton(this.#session, match, player);
    const changed = refill(this.#seats, match.version, () => [
      ...match.players.map((player) => el("li", {}, nameplate(match, player), mark(player))),
      el("li", { class: "muted" }, t("seats-still-free", { count: match.open_seats })),
    ]);
    // A seat that is taken or freed moves the buttons.
    if (changed) ignoreTaps(this.#seats.parentElement ?? this.#actions);

    const canStart = match.is_host && match.players.length >= 2;
    refill(this.#actions, [canStart, match.your_seats], () => [
      canStart && el("button", { class: "button primary", onclick: () => this.#start() }, t("start-now")),
      match.is_host && el("button", { class: "button", onclick: () => this.#cancel() }, t("cancel-match")),
      ...ownPlayers(match).map((player) => !match.is_host && this.#leaveButton(match, player)),
    ]);
    // The stream can show a command's outcome before its answer comes, and until then no other is taken.
    for (const button of this.#actions.children) setAvailable(button, !this.#session.sending);
    if (refill(this.#removed, removed, () => removed) && removed) reveal(this.#removed);
  }

  #start() {
    if (!this.#session.sending) this.#session.send("start").catch(complain);
  }

  #cancel() {
    const match = this.#session.state?.match;
    if (match && !this.#session.sending) askToCancel(match, () => this.#exit("cancel", {}));
  }

  /** @type {(match: Match, player: Player) => HTMLElement} */
  #leaveButton(match, { name, seat }) {
    const label = match.your_seats.length > 1 ? t("leave-as", { name: isolate(name) }) : t("leave");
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
  return el("span", { class: "host" }, t("host-mark"));
}

/** @type {(match: Match, mayJoin: boolean) => string} */
function howToJoin({ join_code, has_join_code, your_seats }, mayJoin) {
  if (join_code) return t("lobby-invite");
  if (mayJoin) return t("lobby-ask-for-code");
  if (has_join_code) return t("watching");
  return your_seats.length > 0 ? t("lobby-rematch-asked") : t("lobby-rematch");
}

/** @type {(match: Match, mayJoin: boolean) => HTMLElement} */
function invitation(match, mayJoin) {
  const code = match.join_code;
  return el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, t("waiting-title")),
    el("p", {}, howToJoin(match, mayJoin)),
    code && codeTiles(code),
    code && copyButton(t("copy-invitation"), `/join/${code}`, "button primary"),
    code && el("div", { class: "lobby-qr" }, invitationCode(code)),
    code && loopbackWarning(),
  );
}

/** @param {Match} match */
function options(match) {
  const { rules } = match;
  const unfair = !rules.race && !rules.finish_round;
  return el(
    "div",
    { class: "options card" },
    terms(match),
    unfair && el("p", { class: "muted advantage" }, t("first-seat-warning")),
  );
}
