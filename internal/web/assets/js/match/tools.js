// What a player can do to a match, other than move.

/** @import { Match, Player } from "contract" */
/** @import { Session } from "./session.js" */
import { ApiError } from "digitduel";
import { removePlayer } from "../api/routes.js";
import { rich } from "../language/rich.js";
import { isolate, t } from "../language/text.js";
import { isPupil } from "../storage.js";
import { el } from "../ui/dom.js";
import { askFirst, askToRemove, complain, copyButton } from "../ui/page.js";
import { names } from "../ui/words.js";
import { isPractice, mayCancel, otherPeople, ownPlayers } from "./turn.js";

/**
 * A link would give the day's deal away, and a class's matches are not for strangers.
 * @param {Match} match
 */
export const offersLink = (match) => match.kind !== "daily" && !match.group_id && !isPupil();

/**
 * @param {Session} session
 * @param {Match} match
 * @param {() => void} afterwards called when a command has been answered
 */
export function tableTools(session, match, afterwards) {
  const share = offersLink(match) && copyButton(t("copy-watch-link"), `/match/${match.id}`, "link");
  if (match.status !== "active") return [share];

  /** @param {Player} player */
  const resignButton = (player) => {
    const { label, ...words } = resignWords(match, player);
    const resign = () =>
      session.send("resignations", { seat: player.seat, status: "active" }).then(afterwards, complain);
    return el("button", { class: "link", onclick: () => askFirst(words, resign) }, label);
  };
  const cancel = () =>
    askToCancel(match, () => session.send("cancel", { status: "active" }).then(afterwards, complain));
  const canCancel = mayCancel(match) && otherPeople(match).length > 0;
  const guests = match.is_host && match.kind === "casual" ? otherPeople(match).filter(({ resigned }) => !resigned) : [];
  return [
    share,
    ...ownPlayers(match).map(resignButton),
    ...guests.map((player) => removeButton(session, match, player)),
    canCancel && el("button", { class: "link", onclick: cancel }, t("cancel-match")),
  ];
}

/**
 * @param {Match} match
 * @param {Player} player
 */
function resignWords(match, player) {
  if (isPractice(match)) {
    const detail = t("end-practice-detail");
    return { label: t("end-practice"), question: t("end-practice-ask"), detail, action: t("end-practice-yes") };
  }
  if (match.room_id && match.players.length === 1) {
    const detail = t("give-up-detail");
    return { label: t("give-up"), question: t("give-up-ask"), detail, action: t("give-up-yes") };
  }
  if (match.kind === "daily") {
    const detail = t("give-up-daily-detail");
    return { label: t("give-up"), question: t("give-up-daily-ask"), detail, action: t("give-up-yes") };
  }
  const several = match.your_seats.length > 1;
  const name = isolate(player.name);
  return {
    label: several ? t("resign-as", { name }) : t("resign"),
    question: several ? t("resign-as-ask", { name }) : t("resign-ask"),
    detail: match.kind === "casual" ? t("resign-detail") : t("resign-detail-loss"),
    action: t("resign-yes"),
  };
}

/**
 * The host's button for removing a guest. In a lobby it stands beside the name.
 * @type {(session: Session, match: Match, player: Player) => HTMLElement}
 */
export function removeButton(session, match, player) {
  const name = isolate(player.name);
  const waiting = match.status === "waiting";
  const detail = t(waiting ? "remove-guest-waiting" : "remove-guest-playing");
  /** @param {unknown} error */
  const explain = (error) => {
    if (!(error instanceof ApiError && [404, 409].includes(error.status))) complain(error);
    else if (error.code === "match_active") complain(t("remove-late", { name }));
    else if (error.code === "match_finished") complain(t("late-ended"));
    else complain(t("remove-already", { name }));
  };
  const remove = () => removePlayer(match, player.id, session.signal).catch(explain);
  const onclick = () => askToRemove(player.name, detail, remove);
  return el("button", { class: "link", onclick }, rich(waiting ? "remove-beside" : "remove-named", { name }));
}

/**
 * Cancels at once only if no other person would lose the match by it.
 * @param {Match} match
 * @param {() => void} cancel
 */
export function askToCancel(match, cancel) {
  const others = otherPeople(match).map(({ seat }) => seat);
  if (others.length === 0) return cancel();
  const detail = t("cancel-match-detail", { names: names(match, others) });
  askFirst({ question: t("cancel-match-ask"), detail, action: t("cancel-match-yes"), refusal: t("keep-it") }, cancel);
}
