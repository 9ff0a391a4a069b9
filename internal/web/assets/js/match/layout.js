// What a live match and its replay have in common.

import { labels, t } from "../language/text.js";
/** @import { Match } from "contract" */
import { el } from "../ui/dom.js";
import { targetDisc } from "../ui/tiles.js";

/** @type {(title: string, players: HTMLElement, play: HTMLElement[], side: HTMLElement[]) => HTMLElement} */
export function tableLayout(title, players, play, side) {
  return el(
    "div",
    { class: "table" },
    el("h1", { class: "spoken" }, title),
    el("section", { class: "players", "aria-label": t("players-label") }, players),
    el("div", { class: "play stack" }, play),
    el("div", { class: "side stack" }, side),
  );
}

/**
 * The round and its target.
 * @param {Match} match
 * @param {string} title
 * @param {HTMLElement} [clock]
 * @param {HTMLElement} [roomClock]
 */
export function banner(match, title, clock, roomClock) {
  const place = [
    match.kind === "rated" && t("rated"),
    t("game-number", { game: match.game }),
    t("round-number", { round: match.round }),
  ];
  const round = el("p", { class: "eyebrow" }, labels(...place), roomClock);
  return el("div", { class: "banner" }, el("div", {}, round, el("h2", {}, title), clock), targetDisc(match.target));
}
