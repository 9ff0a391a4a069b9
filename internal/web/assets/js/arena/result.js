// What a rated or daily match came to for its player, and what they can do next.

/** @import { Match } from "contract" */
import { offerRecoveryFile } from "../account/recovery.js";
import { getDaily } from "../api/arena.js";
import { sentences, t, withFullStop } from "../language/text.js";
import { el, fill } from "../ui/dom.js";
import { announce, complain } from "../ui/page.js";
import { pause } from "../ui/time.js";
import { loadMe } from "./me.js";
import { resultText, shareButton } from "./share.js";
import { signed, stopwatch, toneOf, untilRanked } from "./words.js";

// The server takes a result up within two seconds. The later tries are for one that is overloaded.
const TRIES_AFTER_MS = [0, 300, 500, 1000, 1000, 2000, 4000, 8000];

/** @type {(match: Match, signal: AbortSignal) => HTMLElement} */
export function ratedResult(match, signal) {
  const note = el("p", { class: "earned" });
  if (counts(match)) showRating(note, match, signal).catch(complain);
  else fill(note, el("small", {}, match.winners.length === 0 && t("rating-unchanged")));
  return el("div", { class: "sequel" }, note, el("a", { class: "button primary", href: "#/play" }, t("play-again")));
}

/** @type {(match: Match, signal: AbortSignal) => HTMLElement} */
export function dailyResult(match, signal) {
  // An attempt belongs to the day, by UTC, on which it began.
  const date = new Date(match.created_at).toISOString().slice(0, 10);
  const note = el("p", { class: "earned" });
  const ranking = el("a", { class: "button", href: `#/daily/${date}` }, t("see-ranking"));
  const share = el("div", { class: "share", hidden: !counts(match) });

  async function showRank() {
    fill(note, el("small", {}, t("rank-pending")));
    const daily = await poll(signal, async () => {
      const daily = await getDaily({ date, limit: 1 }, signal);
      return daily.you?.rank ? daily : undefined;
    });
    if (!daily?.you) return fill(note, el("small", {}, t("rank-not-ready")));
    const user = await loadMe(signal);
    const { rank, turns, milliseconds } = daily.you;
    const score = t("daily-score", { count: turns ?? 0, time: stopwatch(milliseconds ?? 0) });
    const place = t("daily-rank", { rank: rank ?? 0, total: daily.finishers });
    fill(note, el("strong", {}, score), " ", el("small", {}, place));
    fill(share, shareButton(resultText(daily, match.games, user?.daily_streak ?? 0)));
    announce(sentences(withFullStop(score), withFullStop(place)));
  }
  if (counts(match)) showRank().catch(complain);
  else fill(note, el("small", {}, t("daily-every-day")));
  return el("div", { class: "sequel" }, note, share, ranking);
}

/**
 * Whether the match has a result, and the viewer is still the user who played it.
 * @param {Match} match
 */
function counts({ winners, players, your_seats }) {
  return winners.length > 0 && players.some(({ seat, user_id }) => user_id && your_seats.includes(seat));
}

/** @type {(note: HTMLElement, match: Match, signal: AbortSignal) => Promise<void>} */
async function showRating(note, match, signal) {
  fill(note, el("small", {}, t("rating-pending")));
  const found = await poll(signal, async () => {
    const user = await loadMe(signal);
    const entry = user?.recent.find(({ match_id }) => match_id === match.id);
    // A profile has only the latest results, so an older one will never come.
    const overtaken = user?.recent.some(({ finished_at }) => Date.parse(finished_at) > Date.parse(match.updated_at));
    return user && (entry || overtaken) ? { user, entry } : undefined;
  });
  if (!found?.entry) return fill(note, el("a", { class: "link", href: "#/me" }, t("see-rating")));
  const { rating, change } = found.entry;
  const rated = t("rating-number", { rating });
  const ahead = found.user.provisional && untilRanked(found.user);
  const changed = el("span", { class: `change ${toneOf(change)}` }, signed(change));
  fill(note, el("strong", {}, rated, " ", changed), " ", ahead && el("small", {}, ahead));
  announce(sentences(withFullStop(`${rated} ${signed(change)}`), ahead));
  offerRecoveryFile(t("at-stake-rating"), signal);
}

/**
 * Looks until something is found, or gives up with undefined.
 * @template T
 * @param {AbortSignal} signal
 * @param {() => Promise<T | undefined>} look
 */
async function poll(signal, look) {
  for (const ms of TRIES_AFTER_MS) {
    await pause(ms, signal);
    const found = await look();
    if (found) return found;
  }
  return undefined;
}
