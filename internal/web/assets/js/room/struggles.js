/** @import { Member, MoveCounts } from "contract" */

/** @param {MoveCounts} moves */
export const turnsWithAPlay = ({ correct, wrong, skipped, timed_out, no_play }) =>
  correct + wrong + skipped + timed_out - no_play;

/**
 * Why the server says that a member may need help, or null. Its counts are of finished matches, so they may not show it.
 * @param {Member} member
 */
export function struggle({ needs_help, moves }) {
  if (!needs_help) return null;
  const turns = moves ? turnsWithAPlay(moves) : 0;
  return moves && turns >= 4 && moves.correct < turns / 2
    ? `Right in ${moves.correct} of ${turns} turns`
    : "Missing turns, or running out of time";
}

/** @param {MoveCounts | null} moves */
export function moveCounts(moves) {
  const { correct = 0, wrong = 0, skipped = 0, timed_out = 0, no_play = 0 } = moves ?? {};
  const counts = [
    correct && `${correct} right`,
    wrong && `${wrong} wrong`,
    skipped && `${skipped} skipped`,
    timed_out && `${timed_out} out of time`,
    no_play && `${no_play} of these with no play`,
  ];
  return counts.filter(Boolean).join(", ");
}
