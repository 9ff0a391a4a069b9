/** @import { RatedMatch } from "contract" */

import { t } from "../language/text.js";
import { svg } from "../ui/svg.js";

// The scale ends on multiples of this, so that its middle line is a round number too.
const STEP = 20;

/**
 * A line of the rating, from before the oldest match to after the newest. Positions are percentages, so that the
 * chart fills any width while its text and dots keep their size.
 * @param {RatedMatch[]} recent newest first, and not empty
 */
export function ratingChart(recent) {
  const matches = recent.toReversed();
  const start = matches[0] ? matches[0].rating - matches[0].change : 0;
  const ratings = [start, ...matches.map(({ rating }) => rating)];
  const low = STEP * Math.floor((Math.min(...ratings) - 1) / STEP);
  const high = STEP * Math.ceil((Math.max(...ratings) + 1) / STEP);
  /** @param {number} index */
  const x = (index) => (100 * index) / matches.length;
  /** @param {number} rating */
  const y = (rating) => (100 * (high - rating)) / (high - low);

  const scale = [high, (high + low) / 2, low].flatMap((rating) => [
    svg("line", { x1: 0, x2: "100%", y1: `${y(rating)}%`, y2: `${y(rating)}%` }),
    svg("text", { x: -8, y: `${y(rating)}%` }, String(rating)),
  ]);
  const points = ratings.map((rating, i) => `${x(i)},${y(rating)}`).join(" ");
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${points} 100,100` }),
    svg("polyline", { points }),
  );
  const dots = matches.map(({ rating }, i) =>
    svg("circle", { cx: `${x(i + 1)}%`, cy: `${y(rating)}%`, r: 4 }, svg("title", {}, String(rating))),
  );
  const label = t("chart-label", { start, end: ratings.at(-1) ?? start });
  return svg("svg", { class: "chart", role: "img", "aria-label": label }, ...scale, line, ...dots);
}
