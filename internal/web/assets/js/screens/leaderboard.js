/** @import { User } from "contract" */
import { getLeaderboard } from "../api/arena.js";
import { loadMe, savedUser } from "../arena/me.js";
import { emptyCard, rankingTable } from "../arena/parts.js";
import { untilRanked } from "../arena/words.js";
import { el } from "../ui/dom.js";
import { show } from "../ui/page.js";

/** @param {AbortSignal} signal */
export async function leaderboardScreen(signal) {
  const [{ leaders }, user] = await Promise.all([getLeaderboard(signal), savedUser.get() && loadMe(signal)]);
  const rank = leaders.find(({ user_id }) => user_id === user?.id)?.rank;
  const heading = el(
    "div",
    { class: "felt stack centred" },
    el("h1", {}, "Leaderboard"),
    el("p", { class: "muted" }, "The best players with five rated matches, and one in the last 30 days."),
    user && el("p", {}, ownStanding(user, rank)),
    el("a", { class: "button primary", href: "#/play" }, "Play now"),
  );
  const table =
    leaders.length === 0
      ? emptyCard("Nobody is ranked yet. The first place is free.")
      : rankingTable("Leaderboard", leaders, {
          "Won–lost": ({ wins, losses }) => `${wins}–${losses}`,
          Rating: ({ rating }) => rating,
        });
  show("Leaderboard", el("div", { class: "narrow stack" }, heading, table));
}

/** @type {(user: User, rank: number | undefined) => string} */
function ownStanding(user, rank) {
  if (rank) return `You are number ${rank}, with a rating of ${user.rating}.`;
  return user.provisional ? untilRanked(user) : `Your rating is ${user.rating}.`;
}
