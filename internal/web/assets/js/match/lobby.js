/** @import { Match, Player } from "contract" */
/** @import { Session, State } from "./session.js" */
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { complain, copyButton, go } from "../ui/page.js";
import { tileRow } from "../ui/tiles.js";
import { count, isolate } from "../ui/words.js";
import { codeCard } from "./code.js";
import { ruleChips } from "./options.js";
import { nameplate } from "./players.js";
import { askToCancel } from "./tools.js";
import { ownPlayers } from "./turn.js";

const FIRST_SEAT_WARNING =
  "Whoever is drawn to move first has the advantage, since one move can win a game. " +
  "A race, or playing out the round, gives everyone the same chance.";

/** A match that is waiting for its players. */
export class Lobby {
  #seats = el("ul", { class: "seats" });
  #actions = el("div", { class: "actions" });
  #session;

  /**
   * @param {Session} session
   * @param {Match} match
   */
  constructor(session, match) {
    this.#session = session;
    const seated = el("section", { class: "card stack" }, el("h2", {}, "At the table"), this.#seats, this.#actions);
    const visitor = !match.is_host && match.your_seats.length === 0;
    this.element = el("div", { class: "narrow stack" }, invitation(match), visitor && codeCard(session.signal), seated);
  }

  /** @param {State} state */
  update({ match }) {
    const changed = refill(this.#seats, match.version, () => [
      ...match.players.map((player) => el("li", {}, nameplate(match, player), player.is_host && hostMark())),
      el("li", { class: "muted" }, `${count(match.open_seats, "seat")} still free`),
    ]);
    // A new seat pushes the buttons down.
    if (changed) ignoreTaps(this.#actions);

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
function invitation({ join_code: code, your_seats, rules }) {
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
    code && isLoopback(location.hostname) && loopbackWarning(),
    ruleChips(rules),
    !rules.race && !rules.finish_round && el("p", { class: "muted advantage" }, FIRST_SEAT_WARNING),
  );
}

/** @param {string} hostname */
export function isLoopback(hostname) {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

function loopbackWarning() {
  return el(
    "p",
    { class: "warning" },
    "This link works only on this machine. To invite other devices, start the server with ",
    el("code", {}, `-addr :${location.port || 8080}`),
    " and open it by this machine’s network address.",
  );
}
