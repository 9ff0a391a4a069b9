// What a player can do to a match, other than move.

/** @import { Match, Player } from "contract" */
/** @import { Session } from "./session.js" */
import { el } from "../ui/dom.js";
import { askFirst, complain, copyButton } from "../ui/page.js";
import { isolate, names } from "../ui/words.js";
import { isPractice, otherPeople, ownPlayers } from "./turn.js";

/**
 * @param {Session} session
 * @param {Match} match
 * @param {() => void} afterwards called when a command has been answered
 */
export function tableTools(session, match, afterwards) {
  const share = copyButton("Copy link to watch", `/match/${match.id}`, "link");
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
  const canCancel = match.is_host && otherPeople(match).length > 0;
  return [
    share,
    ...ownPlayers(match).map(resignButton),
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
  const whom = match.your_seats.length > 1 ? ` as ${isolate(player.name)}` : "";
  return {
    label: `Resign${whom}`,
    question: `Resign${whom || " this match"}?`,
    detail: "There is no way back to the table.",
    action: "Yes, resign",
  };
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
