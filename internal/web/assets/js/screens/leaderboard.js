/** @import { User } from "contract" */
import { getLeaderboard } from "../api/arena.js";
import { loadMe, savedUser } from "../arena/me.js";
import { emptyCard, rankingTable } from "../arena/parts.js";
import { untilRanked } from "../arena/words.js";
import { t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { show } from "../ui/page.js";

/** @param {AbortSignal} signal */
export async function leaderboardScreen(signal) {
  const [{ leaders }, user] = await Promise.all([getLeaderboard(signal), savedUser.get() && loadMe(signal)]);
  const rank = leaders.find(({ user_id }) => user_id === user?.id)?.rank;
  const heading = el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, t("leaderboard")),
    el("p", { class: "muted" }, t("leaderboard-about")),
    user && el("p", {}, ownStanding(user, rank)),
    el("a", { class: "button primary", href: "#/play" }, t("play-now")),
  );
  const table =
    leaders.length === 0
      ? emptyCard(t("leaderboard-empty"))
      : rankingTable(t("leaderboard"), leaders, {
          [t("won-lost")]: ({ wins, losses }) => `${wins}–${losses}`,
          [t("rating")]: ({ rating }) => rating,
        });
  show(t("leaderboard"), el("div", { class: "narrow stack" }, heading, table));
}

/** @type {(user: User, rank: number | undefined) => string} */
function ownStanding(user, rank) {
  if (rank) return t("leaderboard-own", { rank, rating: user.rating });
  return user.provisional ? untilRanked(user) : t("leaderboard-rating", { rating: user.rating });
}
