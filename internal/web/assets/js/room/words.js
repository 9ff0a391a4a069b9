// How the client words a room's state.

/** @import { Member, Room, RoomSummary } from "contract" */
import { count } from "../ui/words.js";

const ordinals = new Intl.PluralRules("en-GB", { type: "ordinal" });

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} n */
export const ordinal = (n) => `${n}${SUFFIXES[ordinals.select(n)]}`;

/** @param {RoomSummary} room */
export function roomStatus({ status, locked }) {
  if (status === "finished") return "Finished";
  return `${status === "waiting" ? "Not started" : "Under way"}${locked ? " · Locked" : ""}`;
}

/** @param {Member} member */
export const record = ({ wins, draws, losses }) => `${wins} won, ${draws > 0 ? `${draws} drawn, ` : ""}${losses} lost`;

/** @type {(room: Room, you: Member) => string} */
export function yourPlace({ member_count, status }, { rank, tied, points }) {
  const finished = status === "finished";
  if (points === 0) return finished ? "You scored no points this time." : "You have no points yet. A win brings 2.";
  const joint = tied > 0 ? "joint " : "";
  const place = `${joint}${ordinal(rank)} of ${member_count}`;
  return `You ${finished ? "finished" : "are"} ${place}, with ${count(points, "point")}.`;
}

/**
 * Says that a finished room's standings may still change, or is null.
 * @param {Room} room
 */
export function lastMatches({ status, match_count: playing }) {
  if (status !== "finished" || playing === 0) return null;
  return `${playing === 1 ? "1 match is" : `${playing} matches are`} still being played, and will count.`;
}
