/** @import { Match } from "contract" */
import { ApiError } from "digitduel";
import { joinLobby } from "../api/routes.js";
import { isolate, sentences, t } from "../language/text.js";
import { findByCode, isRoomCode, normalizeCode, showWrongCode } from "../match/code.js";
import { terms } from "../match/options.js";
import { rememberSeats } from "../match/removal.js";
import { showRoomInvitation } from "../room/join.js";
import { el } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { form, nameField, takeName } from "../ui/forms.js";
import { show, showNotice } from "../ui/page.js";
import { tileRow } from "../ui/tiles.js";
import { names } from "../ui/words.js";

/** @type {(signal: AbortSignal, typed: string) => Promise<void>} */
export async function joinScreen(signal, typed) {
  const code = normalizeCode(typed);
  if (isRoomCode(code)) return showRoomInvitation(signal, code);
  const match = await findByCode(code, signal);
  if (!match) showWrongCode(signal, code);
  else if (match.your_seats.length > 0) enter(match);
  else if (match.status === "waiting") showInvitation(signal, code, match);
  else showClosed(match);
}

/**
 * Replaces this screen in the history, since Back would otherwise lead straight to the match again.
 * @param {Match} match
 */
function enter(match) {
  location.replace(`#/match/${match.id}`);
}

/** @type {(signal: AbortSignal, code: string, match: Match) => void} */
function showInvitation(signal, code, match) {
  /** @param {FormData} data */
  async function join(data) {
    const name = takeName(data);
    try {
      const joined = await joinLobby(code, { name }, signal);
      rememberSeats(joined.match);
      enter(match);
    } catch (error) {
      const refusal = error instanceof ApiError && error.code;
      if (refusal === "name_taken") throw new FieldFault("name", t("name-taken-at-table", { name: isolate(name) }));
      if (refusal === "not_in_match") return showNotice(t("cannot-join"), t("cannot-join-detail"));
      if (refusal !== "lobby_closed" && refusal !== "not_found") throw error;
      // The lobby closed while the name was being typed.
      await joinScreen(signal, code);
    }
  }
  const invitation = el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, t("take-seat")),
    tileRow([...code], "join-code"),
    el("p", {}, sentences(seated(match), t("seats-free", { count: match.open_seats }))),
    terms(match),
  );
  const seat = form(
    join,
    nameField({ required: true, "data-autofocus": true }),
    el("button", { class: "button primary" }, t("join-match")),
  );
  show(t("join"), el("div", { class: "narrow stack" }, invitation, el("div", { class: "card" }, seat)));
}

/** @param {Match} match */
function seated(match) {
  const seats = match.players.map((player) => player.seat);
  return seats.length > 0 ? t("seated", { names: names(match, seats) }) : "";
}

/** @param {Match} match one that has started or ended */
function showClosed(match) {
  const [title, detail, action] = whyClosed(match);
  const actions = el(
    "div",
    { class: "actions" },
    action && el("a", { class: "button primary", href: `#/match/${match.id}` }, action),
    el("a", { class: action ? "button" : "button primary", href: "#/" }, t("start-own")),
  );
  show(title, el("div", { class: "narrow felt stack centred" }, el("h1", {}, title), el("p", {}, detail), actions));
}

/** @type {(match: Match) => [title: string, detail: string, action: string | null]} */
function whyClosed(match) {
  if (match.status === "active") {
    return [t("closed-started"), sentences(seated(match), t("closed-too-late")), t("watch-match")];
  }
  const action = match.game > 0 ? t("see-result") : null;
  if (match.finish_reason === "cancelled") return [t("closed-cancelled"), t("closed-cancelled-detail"), action];
  return [t("closed-ended"), action ? seated(match) : t("closed-expired"), action];
}
