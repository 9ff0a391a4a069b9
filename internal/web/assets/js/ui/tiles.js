/** @import { Player } from "contract" */
import { el } from "./dom.js";
import { count } from "./words.js";

/**
 * A row of tiles that are only to be looked at.
 * @param {(string | number)[]} faces
 * @param {string} look
 * @param {string} label
 */
export function tileRow(faces, look = "small", label = faces.join(", ")) {
  const tiles = faces.map((face) => el("span", { class: face === "" ? "tile back" : "tile", translate: "no" }, face));
  return el("span", { class: `tiles ${look}`, role: "img", "aria-label": label }, tiles);
}

/**
 * A player's hand, face down if it is hidden.
 * @param {Player} player
 * @param {"small" | "hand"} look
 */
export function handRow({ hand, hand_size }, look = "small") {
  if (hand_size === 0) return el("span", { class: "muted" }, "No digits left");
  if (hand) return tileRow(hand, look, `Hand: ${hand.join(", ")}`);
  return tileRow(Array(hand_size).fill(""), look, count(hand_size, "hidden digit"));
}

/**
 * The number to make.
 * @param {number | null} target
 */
export function targetDisc(target) {
  return el("p", { class: "target" }, el("span", {}, "Target "), el("strong", { translate: "no" }, target));
}
