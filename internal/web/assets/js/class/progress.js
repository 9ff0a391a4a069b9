// A class's progress, as a table of pupils by week.

import { byName, formatDate, percent } from "../language/format.js";
import { isolate, t } from "../language/text.js";
/** @import { MemberProgress, Week } from "contract" */
import { turnsWithAPlay } from "../room/struggles.js";
import { el } from "../ui/dom.js";
import { svg } from "../ui/svg.js";

/** @param {string} monday */
const weekOf = (monday) =>
  t("week-of", { day: formatDate(monday, { day: "numeric", month: "short", timeZone: "UTC" }) });

const CHART = { width: 72, height: 28, widestBar: 14 };

/**
 * The share of the turns with a play that were right, or null if there were none.
 * @param {Week | undefined} week
 */
function shareRight(week) {
  const turns = week ? turnsWithAPlay(week.moves) : 0;
  return week && turns > 0 ? week.moves.correct / turns : null;
}

/**
 * The latest week comes first, so that a phone shows it with no scrolling.
 * @param {MemberProgress[]} pupils
 */
export function progressTable(pupils) {
  const weeks = [...new Set(pupils.flatMap((pupil) => pupil.weeks.map(({ week }) => week)))].sort().reverse();
  const headings = [t("pupil-heading"), t("trend"), ...weeks.map(weekOf)];
  const rows = pupils.toSorted(byName).map((pupil) => {
    const own = weeks.map((monday) => pupil.weeks.find(({ week }) => week === monday));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, isolate(pupil.name)),
      el("td", {}, chart(own.toReversed().map(shareRight))),
      own.map((week) => el("td", {}, cell(week))),
    );
  });
  const head = el(
    "tr",
    {},
    headings.map((text) => el("th", { scope: "col" }, text)),
  );
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, rows));
  return el("section", { class: "card weeks", tabindex: 0, "aria-label": t("progress-table") }, table);
}

/** @param {Week | undefined} week */
function cell(week) {
  if (!week) return el("small", {}, t("week-empty"));
  const share = shareRight(week);
  return [
    el("strong", { class: share !== null && share < 0.5 && "needs-help" }, share === null ? "–" : percent(share)),
    " ",
    el("small", {}, t("week-right", { right: week.moves.correct, count: turnsWithAPlay(week.moves) })),
    " ",
    el("small", {}, t("week-matches", { count: week.matches, wins: week.wins })),
  ];
}

/** @param {(number | null)[]} shares the oldest first */
function chart(shares) {
  const step = Math.min(CHART.width / shares.length, CHART.widestBar);
  const bars = shares.flatMap((share, i) => {
    if (share === null) return [];
    const place = { x: i * step, width: 0.8 * step };
    const height = Math.max(share * CHART.height, 1);
    return [
      svg("rect", { ...place, class: "whole", y: 0, height: CHART.height }),
      svg("rect", { ...place, y: CHART.height - height, height }),
    ];
  });
  const known = shares.filter((share) => share !== null).map((share) => percent(share));
  const label = t("trend-label", { first: known[0] ?? "", last: known.at(-1) ?? "" });
  const size = { width: CHART.width, height: CHART.height };
  return known.length > 0 && svg("svg", { ...size, class: "trend", role: "img", "aria-label": label }, ...bars);
}
