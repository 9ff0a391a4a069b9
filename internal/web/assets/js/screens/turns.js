// What one member of a room played, for its host and for that member.

/** @import { MemberTurn } from "contract" */
import { getRoom, listTurns } from "../api/rooms.js";
import { isolate, t } from "../language/text.js";
import { appraisal, elapsed, whatWasPlayed } from "../review/words.js";
import { moveCounts } from "../room/struggles.js";
import { el } from "../ui/dom.js";
import { checkField, form } from "../ui/forms.js";
import { show, showNotice } from "../ui/page.js";
import { pageLoader } from "../ui/paging.js";
import { openHand, targetDisc } from "../ui/tiles.js";
import { nameOf } from "../ui/words.js";

const PAGE_SIZE = 50;

/** @type {(signal: AbortSignal, id: string, memberId: string) => Promise<void>} */
export async function turnsScreen(signal, id, memberId) {
  const room = await getRoom(id, signal);
  const member = room.members.find(({ id }) => id === memberId);
  if (!member) return showNotice(t("nothing-here"), t("no-member"));
  const own = memberId === room.your_member_id;
  const name = isolate(nameOf(member));
  const list = el("ol");
  const more = form(loadPage, el("button", { class: "button" }, t("older-turns")));
  /** @param {{limit: number, cursor?: string}} query */
  const load = (query) => listTurns(id, memberId, query, signal);
  const nextPage = pageLoader(PAGE_SIZE, load, more);

  async function loadPage() {
    const page = await nextPage();
    list.append(...page.turns.map((turn) => turnRow(turn, own ? null : name)));
  }
  await loadPage();

  const back = `#/room/${id}${room.is_host ? "/host" : ""}`;
  const counts = moveCounts(member.moves);
  const heading = el(
    "div",
    { class: "felt stack centred" },
    el("p", { class: "eyebrow" }, isolate(room.name)),
    el("h1", {}, own ? t("your-turns") : t("turns-of", { name })),
    counts && el("p", {}, t("turns-counted", { counts })),
    el("a", { class: "button primary", href: back }, t("back-to-room")),
  );
  const filter = checkField(t("only-missed"), t("newest-first"), { name: "missed" });
  const turns = list.hasChildNodes()
    ? [filter, list, el("p", { class: "muted none-missed" }, t("none-missed")), more]
    : el("p", { class: "muted" }, t("no-turns"));
  show(
    t("turns-title"),
    el("div", { class: "narrow stack" }, heading, el("section", { class: "card stack review turns" }, turns)),
  );
}

/** @type {(turn: MemberTurn, who: string | null) => HTMLElement} */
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
      el("div", { class: "question" }, openHand(turn.hand), targetDisc(turn.target)),
      typed && el("p", { class: "typed", translate: "no" }, typed),
      el("p", {}, whatWasPlayed(who, turn), " "),
      el("strong", {}, text),
    ),
    el("span", { class: "muted" }, elapsed(turn.milliseconds)),
  );
}
