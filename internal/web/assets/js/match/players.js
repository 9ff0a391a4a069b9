/** @import { Match, Player } from "contract" */

import { rich } from "../language/rich.js";
import { isolate, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { handRow } from "../ui/tiles.js";
import { isYou, nameOf } from "../ui/words.js";
import { showsSkipCards } from "./turn.js";

const DEPARTURES = /** @type {const} */ ({
  resigned: "seat-resigned",
  removed: "seat-removed",
  timed_out: "seat-timed-out",
});

/** @param {Match} match */
export function inPlayingOrder({ players, order }) {
  return players.toSorted((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
}

/**
 * @param {Match} match
 * @param {(number | null)[]} ratings by seat
 */
export function playerCards(match, ratings = []) {
  return inPlayingOrder(match).map((player) => playerCard(match, player, ratings[player.seat] ?? null));
}

/** @type {(match: Match, player: Player, rating: number | null) => HTMLElement} */
function playerCard(match, player, rating) {
  const label = t(DEPARTURES[player.resign_reason ?? "resigned"]);
  const holding = player.resigned ? el("span", { class: "muted" }, label) : handRow(player);
  const toMove = match.to_move.includes(player.seat);
  const moved = match.rules.race && match.to_move.length > 0 && !toMove && !player.resigned;
  return el(
    "li",
    { class: "player", "aria-current": (toMove || player.seat === match.turn_seat) && "true" },
    el(
      "div",
      { class: "who" },
      nameplate(match, player),
      rating !== null && el("small", { class: "rated-at" }, rich("seat-rating", { rating })),
      pips(player.wins, match.rules.wins_needed),
    ),
    match.game > 0 && el("div", { class: "holding" }, holding),
    el(
      "div",
      { class: "badges" },
      moved && el("span", { class: "moved" }, t("seat-moved")),
      player.has_skip_card && showsSkipCards(match) && skipCard(),
    ),
  );
}

/** @type {(match: Match, player: Player) => HTMLElement} */
export function nameplate(match, player) {
  const you = isYou(match, [player.seat]) && el("small", {}, " ", t("you-mark"));
  return el("span", { class: "nameplate" }, el("span", { class: "name" }, isolate(nameOf(player))), you);
}

/** @type {(wins: number, needed: number) => HTMLElement} */
function pips(wins, needed) {
  const marks = Array.from({ length: needed }, (_, i) => el("i", { class: i < wins && "won" }));
  return el("span", { class: "pips", role: "img", "aria-label": t("seat-wins", { wins, count: needed }) }, marks);
}

function skipCard() {
  return el("span", { class: "skip-card", title: t("skip-card-title") }, rich("skip-card"));
}
