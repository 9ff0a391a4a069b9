// How the client words a room's state.

/** @import { Member, Room, RoomSummary } from "contract" */
import { count } from "../ui/words.js";

const ordinals = new Intl.PluralRules("en-GB", { type: "ordinal" });

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} n */
export const ordinal = (n) => `${n}${SUFFIXES[ordinals.select(n)]}`;

/** @param {RoomSummary} room */
export function roomStatus(room) {
  if (room.status === "finished") return "Finished";
  const state = room.status === "waiting" ? "Not started" : room.solo ? dueDay(room) : "Under way";
  return room.locked ? `${state} · Locked` : state;
}

const day = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long" });

/** @param {RoomSummary} room a solo one */
export const dueDay = ({ ends_at }) => (ends_at ? `Homework, until ${day.format(new Date(ends_at))}` : "Homework");

/**
 * Whether nothing can change a room's standings any more.
 * @param {Room} room
 */
export const isFinal = ({ status, match_count }) => status === "finished" && match_count === 0;

/** @param {Member} member */
export const record = ({ wins, draws, losses }) =>
  draws > 0 ? `${wins} won, ${draws} drawn, ${losses} lost` : `${wins} won, ${losses} lost`;

/** @type {(room: Room, you: Member) => string} */
export function yourPlace(room, { rank, tied, points, wins }) {
  if (room.solo) return wins > 0 ? `You have won ${count(wins, "match", "matches")}.` : "You have won no match yet.";
  const finished = isFinal(room);
  if (points === 0) return finished ? "You scored no points this time." : "You have no points yet. A win brings 2.";
  const [place, all, score] = [ordinal(rank), room.member_count, count(points, "point")];
  if (finished && tied > 0) return `You finished joint ${place} of ${all}, with ${score}.`;
  if (finished) return `You finished ${place} of ${all}, with ${score}.`;
  return tied > 0 ? `You are joint ${place} of ${all}, with ${score}.` : `You are ${place} of ${all}, with ${score}.`;
}

/**
 * Says that a finished room's standings may still change, or is null.
 * @param {Room} room
 */
export function lastMatches({ status, match_count: playing }) {
  if (status !== "finished" || playing === 0) return null;
  return playing === 1
    ? "1 match is still being played, and will count."
    : `${playing} matches are still being played, and will count.`;
}
