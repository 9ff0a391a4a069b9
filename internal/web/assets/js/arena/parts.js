// What the profile, the leaderboard and the daily page have in common.

import { isolate, t } from "../language/text.js";
/** @import { Child } from "../ui/dom.js" */
import { el } from "../ui/dom.js";
import { savedUser } from "./me.js";

/**
 * A row of figures, each above its label.
 * @param {[label: string, value: Child][]} pairs
 */
export function figures(...pairs) {
  const items = pairs.map(([label, value]) =>
    el("div", {}, el("dt", { class: "eyebrow" }, label), el("dd", {}, value)),
  );
  return el("dl", { class: "figures" }, items);
}

/**
 * A table of users, each linked to their profile, with the viewer's row marked.
 * @template {{rank: number, user_id: string, name: string}} Leader
 * @param {string} label
 * @param {Leader[]} leaders
 * @param {Record<string, (leader: Leader) => Child>} columns by heading
 */
export function rankingTable(label, leaders, columns) {
  const me = savedUser.get()?.id;
  const headings = [t("rank"), t("player-heading"), ...Object.keys(columns)].map((text) =>
    el("th", { scope: "col" }, text),
  );
  const rows = leaders.map((leader) => {
    const mine = leader.user_id === me;
    const link = el("a", { href: mine ? "#/me" : `#/user/${leader.user_id}` }, isolate(leader.name));
    return el(
      "tr",
      { class: mine && "mine" },
      el("td", {}, el("span", { class: "place", "data-rank": leader.rank }, leader.rank)),
      el("th", { scope: "row" }, link, mine && el("small", {}, " ", t("you-mark"))),
      Object.values(columns).map((cell) => el("td", {}, cell(leader))),
    );
  });
  const table = el("table", { "aria-label": label }, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows));
  return el("div", { class: "card ranking" }, table);
}

/** @param {string} text */
export const emptyCard = (text) => el("p", { class: "card centred muted" }, text);
