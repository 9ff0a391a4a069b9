/** @import { Member, Room } from "contract" */
/** @import { Row } from "../ui/rows.js" */

import { rich } from "../language/rich.js";
import { isolate, t } from "../language/text.js";
import { el, spoken } from "../ui/dom.js";
import { nameOf } from "../ui/words.js";
import { ordinal } from "./words.js";

const NAMES_ON_A_STEP = 9;

/**
 * A member's line in the standings. Before the start it has only the name.
 * @param {Room} room
 * @param {Member} member
 * @param {string | null} watchPath where a link to the member's match leads, if there is to be one
 * @returns {Row}
 */
export function standingRow(room, { id, name, rank, points, match_id }, watchPath = null) {
  const started = room.status !== "waiting";
  const you = id === room.your_member_id;
  const href = watchPath && match_id && `#${watchPath}/${match_id}`;
  const build = () =>
    el(
      href ? "a" : "div",
      { class: you ? "standing-row you" : "standing-row", href },
      // Everyone without points shares one rank, which at the start is the first.
      started && el("span", { class: "rank", "data-rank": points > 0 && rank }, points > 0 ? rank : "–"),
      nameTag(name),
      you && el("small", {}, " ", t("you-mark")),
      href && el("span", { class: "watch" }, spoken(t("watch-mark"))),
      started && el("strong", { class: "points" }, rich("points-figure", { count: points })),
    );
  return { id, key: [started, you, name, rank, points, href], build };
}

/**
 * A long name is set smaller, since a cut one could look like another.
 * @param {string} name
 */
function nameTag(name) {
  const size = name.length > 22 ? "longest" : name.length > 11 && "long";
  return el("span", { class: "name", "data-size": size }, isolate(nameOf({ name })));
}

/**
 * Those who have points and one of the first three ranks.
 * @param {Room} room
 */
export const medallists = ({ members }) =>
  members
    .filter(({ rank, points }) => rank <= 3 && points > 0)
    .map(({ name, rank, tied, points }) => ({ name, rank, tied, points }));

/** @param {Room} room */
export function podium(room) {
  const best = medallists(room);
  if (best.length === 0) return el("p", { class: "muted" }, t("no-points"));
  const steps = [1, 2, 3].map((rank) => step(best.filter((member) => member.rank === rank)));
  return el("ol", { class: "podium", "aria-label": t("podium") }, steps);
}

/** @param {ReturnType<typeof medallists>} members the first of those who share a rank */
function step(members) {
  const [first] = members;
  if (!first) return null;
  const all = first.tied + 1;
  const named = all > NAMES_ON_A_STEP + 1 ? members.slice(0, NAMES_ON_A_STEP) : members;
  return el(
    "li",
    { "data-rank": first.rank },
    el(
      "div",
      { class: "names" },
      named.map(({ name }) => nameTag(name)),
    ),
    named.length < all && el("span", { class: "muted" }, t("and-more", { count: all - named.length })),
    el("p", { class: "step" }, el("strong", {}, ordinal(first.rank)), " ", t("points", { count: first.points })),
  );
}
