/** @import { Member } from "contract" */
import { count } from "../ui/words.js";

// Fewer moves or matches than these say little.
const ENOUGH_MOVES = 3;
const ENOUGH_LOSSES = 2;

/**
 * Why a member may need help, or null. In a race a slow player may never get to move, so losses count too.
 * @param {Member} member
 */
export function struggle({ moves, wins, draws, losses }) {
  if (!moves) return null;
  const { correct, wrong, skipped, timed_out } = moves;
  const all = correct + wrong + skipped + timed_out;
  if (all >= ENOUGH_MOVES && correct < all / 2) {
    const most = Math.max(wrong, skipped, timed_out);
    const fault = most === wrong ? "Wrong" : most === skipped ? "Skipped" : "Out of time";
    return `${fault} in ${most} of ${count(all, "move")}`;
  }
  return wins + draws === 0 && losses >= ENOUGH_LOSSES ? `Lost ${losses} matches, and won none` : null;
}
