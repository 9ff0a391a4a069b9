/** @import { Match, Player } from "contract" */
import { el, spoken } from "../ui/dom.js";
import { handRow } from "../ui/tiles.js";
import { count, isolate, isYou } from "../ui/words.js";

const DEPARTURES = { resigned: "Resigned", removed: "Removed", timed_out: "Timed out" };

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
  const label = DEPARTURES[player.resign_reason ?? "resigned"];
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
      rating !== null && el("small", { class: "rated-at" }, spoken(", rated "), rating),
      pips(player.wins, match.rules.wins_needed),
    ),
    match.game > 0 && el("div", { class: "holding" }, holding),
    el(
      "div",
      { class: "badges" },
      moved && el("span", { class: "moved" }, "Moved"),
      player.has_skip_card && skipCard(),
    ),
  );
}

/** @type {(match: Match, player: Player) => HTMLElement} */
export function nameplate(match, player) {
  const you = isYou(match, [player.seat]) && el("small", {}, " you");
  return el("span", { class: "nameplate" }, el("span", { class: "name" }, isolate(player.name)), you);
}

/** @type {(wins: number, needed: number) => HTMLElement} */
function pips(wins, needed) {
  const marks = Array.from({ length: needed }, (_, i) => el("i", { class: i < wins && "won" }));
  return el("span", { class: "pips", role: "img", "aria-label": `${wins} of ${count(needed, "game")} won` }, marks);
}

function skipCard() {
  return el("span", { class: "skip-card", title: "Skip card: one skip at no cost" }, "Skip", spoken(" card"));
}
