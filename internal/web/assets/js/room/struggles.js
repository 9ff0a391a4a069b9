/** @import { Member, MoveCounts } from "contract" */

import { seriesOf } from "../language/format.js";
import { t } from "../language/text.js";

/** @param {MoveCounts} moves */
export const turnsWithAPlay = ({ correct, wrong, skipped, timed_out, no_play }) =>
  correct + wrong + skipped + timed_out - no_play;

/**
 * Why the server says that a member may need help, or null. Its counts are of finished matches, so they may not show it.
 * @param {Member} member
 */
export function struggle({ needs_help, moves, match_id }) {
  if (!needs_help) return null;
  const turns = moves ? turnsWithAPlay(moves) : 0;
  if (moves && turns >= 4 && moves.correct < turns / 2) {
    return t("struggle-wrong", { right: moves.correct, count: turns });
  }
  return match_id ? t("struggle-playing") : t("struggle-absent");
}

/** @param {MoveCounts | null} moves */
export function moveCounts(moves) {
  const { correct = 0, wrong = 0, skipped = 0, timed_out = 0, no_play = 0 } = moves ?? {};
  const counts = [
    correct > 0 && t("turns-right", { count: correct }),
    wrong > 0 && t("turns-wrong", { count: wrong }),
    skipped > 0 && t("turns-skipped", { count: skipped }),
    timed_out > 0 && t("turns-late", { count: timed_out }),
  ];
  const all = seriesOf(counts.filter((text) => text !== false));
  return no_play > 0 ? t("turns-no-play", { all, count: no_play }) : all;
}
