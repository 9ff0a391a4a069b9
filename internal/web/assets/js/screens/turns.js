// What one member of a room played, for its host and for that member.

/** @import { MemberTurn } from "contract" */
import { getRoom, listTurns } from "../api/rooms.js";
import { isolate } from "../language/text.js";
import { appraisal, elapsed, whatWasPlayed } from "../review/words.js";
import { showNotice } from "../room/follow.js";
import { moveCounts } from "../room/struggles.js";
import { el } from "../ui/dom.js";
import { checkField, form } from "../ui/forms.js";
import { show } from "../ui/page.js";
import { targetDisc, tileRow } from "../ui/tiles.js";

const PAGE_SIZE = 50;

/** @type {(signal: AbortSignal, id: string, memberId: string) => Promise<void>} */
export async function turnsScreen(signal, id, memberId) {
  const room = await getRoom(id, signal);
  const member = room.members.find(({ id }) => id === memberId);
  if (!member) return showNotice("Nothing here", "That member is not in this room.");
  const own = memberId === room.your_member_id;
  const list = el("ol");
  const more = form(loadPage, el("button", { class: "button" }, "Show older turns"));
  /** @type {string | null} */
  let cursor = null;

  async function loadPage() {
    const page = await listTurns(id, memberId, { limit: PAGE_SIZE, ...(cursor && { cursor }) }, signal);
    list.append(...page.turns.map((turn) => turnRow(turn, own ? "You" : isolate(member?.name ?? ""))));
    cursor = page.next_cursor;
    more.hidden = cursor === null;
  }
  await loadPage();

  const back = `#/room/${id}${room.is_host ? "/host" : ""}`;
  const heading = el(
    "div",
    { class: "felt stack centred" },
    el("p", { class: "eyebrow" }, isolate(room.name)),
    el("h1", {}, own ? "Your turns" : `Turns of ${isolate(member.name)}`),
    el("p", {}, moveCounts(member.moves)),
    el("a", { class: "button primary", href: back }, "Back to the room"),
  );
  const filter = checkField("Only the turns that were missed", "The newest come first.", { name: "missed" });
  const turns = list.hasChildNodes()
    ? [filter, list, el("p", { class: "muted none-missed" }, "None of these turns was missed."), more]
    : el("p", { class: "muted" }, "No turn has been played yet.");
  show(
    "Turns",
    el("div", { class: "narrow stack" }, heading, el("section", { class: "card stack review turns" }, turns)),
  );
}

/** @type {(turn: MemberTurn, who: string) => HTMLElement} */
function turnRow(turn, who) {
  const { tone, mark, text } = appraisal(turn);
  const missed =
    turn.verdict !== "correct" && turn.verdict !== null && (turn.best.expression !== null || turn.expression);
  const typed = turn.verdict !== "correct" && turn.expression;
  return el(
    "li",
    { class: missed ? `${tone} missed` : tone },
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    el(
      "div",
      {},
      el(
        "div",
        { class: "question" },
        tileRow(turn.hand, "small", `Hand: ${turn.hand.join(", ")}`),
        targetDisc(turn.target),
      ),
      typed && el("p", { class: "typed", translate: "no" }, typed),
      el("p", {}, `${whatWasPlayed(who, turn)} `),
      el("strong", {}, text),
    ),
    el("span", { class: "muted" }, elapsed(turn.milliseconds)),
  );
}
