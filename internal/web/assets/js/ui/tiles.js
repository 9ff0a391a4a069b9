/** @import { Player } from "contract" */

import { listOf } from "../language/format.js";
import { t } from "../language/text.js";
import { el } from "./dom.js";

/**
 * A row of tiles that are only to be looked at.
 * @param {(string | number)[]} faces
 * @param {string} look
 * @param {string} label
 */
export function tileRow(faces, look = "small", label = faces.join(" ")) {
  const tiles = faces.map((face) => el("span", { class: face === "" ? "tile back" : "tile", translate: "no" }, face));
  return el("span", { class: `tiles ${look}`, role: "img", "aria-label": label }, tiles);
}

/**
 * A player's hand, face down if it is hidden.
 * @param {Player} player
 * @param {"small" | "hand"} look
 */
export function handRow({ hand, hand_size }, look = "small") {
  if (hand_size === 0) return el("span", { class: "muted" }, t("no-digits-left"));
  if (hand) return openHand(hand, look);
  return tileRow(Array(hand_size).fill(""), look, t("hand-hidden", { count: hand_size }));
}

/**
 * The number to make.
 * @param {number | null} target
 */
export function targetDisc(target) {
  return el("p", { class: "target" }, el("span", {}, t("target"), " "), el("strong", { translate: "no" }, target));
}

/** @type {(digits: number[], look?: string) => HTMLElement} */
export const openHand = (digits, look = "small") => tileRow(digits, look, t("hand-label", { digits: listOf(digits) }));
