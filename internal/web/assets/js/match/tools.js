// What a player can do to a match, other than move.

/** @import { Match, Player } from "contract" */
/** @import { Session } from "./session.js" */
import { ApiError } from "digitduel";
import { removePlayer } from "../api/routes.js";
import { isPupil } from "../storage.js";
import { el, spoken } from "../ui/dom.js";
import { askFirst, complain, copyButton } from "../ui/page.js";
import { isolate, names } from "../ui/words.js";
import { isPractice, mayCancel, otherPeople, ownPlayers } from "./turn.js";

/**
 * @param {Session} session
 * @param {Match} match
 * @param {() => void} afterwards called when a command has been answered
 */
export function tableTools(session, match, afterwards) {
  // The link would give the day's deal away, and a class's matches are not for strangers.
  const share =
    match.kind !== "daily" &&
    !match.group_id &&
    !isPupil() &&
    copyButton("Copy link to watch", `/match/${match.id}`, "link");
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
    canCancel && el("button", { class: "link", onclick: cancel }, "Cancel the match"),
  ];
}

/**
 * @param {Match} match
 * @param {Player} player
 */
function resignWords(match, player) {
  if (isPractice(match)) {
    const detail = "The games that you finished can still be reviewed.";
    return { label: "End practice", question: "End this practice?", detail, action: "Yes, end it" };
  }
  if (match.room_id && match.players.length === 1) {
    const detail = "Your moves so far count, and you can start again.";
    return { label: "Give up", question: "Give up this match?", detail, action: "Yes, give up" };
  }
  if (match.kind === "daily") {
    const detail = "You get no rank today, and there is no second attempt.";
    return { label: "Give up", question: "Give up the challenge?", detail, action: "Yes, give up" };
  }
  const whom = match.your_seats.length > 1 ? ` as ${isolate(player.name)}` : "";
  return {
    label: `Resign${whom}`,
    question: `Resign${whom || " this match"}?`,
    detail: match.kind === "casual" ? "There is no way back to the table." : "It counts as a loss.",
    action: "Yes, resign",
  };
}

/**
 * The host's button for removing a guest. In a lobby it stands beside the name.
 * @type {(session: Session, match: Match, player: Player) => HTMLElement}
 */
export function removeButton(session, match, player) {
  const name = isolate(player.name);
  const waiting = match.status === "waiting";
  const effect = waiting ? "They lose their seat" : "They are out of the match, as if they had resigned";
  const detail = `${effect}, and cannot come back to this table or its rematch.`;
  /** @param {unknown} error */
  const explain = (error) => {
    if (!(error instanceof ApiError && [404, 409].includes(error.status))) complain(error);
    else if (error.code === "match_active") complain(`The match had already started, so ${name} is still in it.`);
    else if (error.code === "match_finished") complain("The match had already ended.");
    else complain(`${name} was already out of the match.`);
  };
  const remove = () => removePlayer(match, player.id, session.signal).catch(explain);
  const words = { question: `Remove ${name}?`, detail, action: "Yes, remove", refusal: "Keep them" };
  const onclick = () => askFirst(words, remove);
  return el("button", { class: "link", onclick }, "Remove", waiting ? spoken(` ${name}`) : ` ${name}`);
}

/**
 * Cancels at once only if no other person would lose the match by it.
 * @param {Match} match
 * @param {() => void} cancel
 */
export function askToCancel(match, cancel) {
  const others = otherPeople(match).map(({ seat }) => seat);
  if (others.length === 0) return cancel();
  const detail = `It ends for ${names(match, others)} too, with no winner.`;
  askFirst({ question: "Cancel the match?", detail, action: "Yes, cancel it", refusal: "Keep it" }, cancel);
}
