// What a rated or daily match came to for its player, and what they can do next.

/** @import { Match } from "contract" */
import { offerRecoveryFile, RATING_AT_STAKE } from "../account/recovery.js";
import { getDaily } from "../api/arena.js";
import { el, fill } from "../ui/dom.js";
import { announce, complain } from "../ui/page.js";
import { pause } from "../ui/time.js";
import { count } from "../ui/words.js";
import { loadMe } from "./me.js";
import { resultText, shareButton } from "./share.js";
import { signed, stopwatch, toneOf, untilRanked } from "./words.js";

// The server takes a result up within two seconds. The later tries are for one that is overloaded.
const TRIES_AFTER_MS = [0, 300, 500, 1000, 1000, 2000, 4000, 8000];

/** @type {(match: Match, signal: AbortSignal) => HTMLElement} */
export function ratedResult(match, signal) {
  const note = el("p", { class: "earned" });
  if (counts(match)) showRating(note, match, signal).catch(complain);
  else fill(note, el("small", {}, match.winners.length === 0 && "No rating has changed."));
  return el("div", { class: "sequel" }, note, el("a", { class: "button primary", href: "#/play" }, "Play again"));
}

/** @type {(match: Match, signal: AbortSignal) => HTMLElement} */
export function dailyResult(match, signal) {
  // An attempt belongs to the day, by UTC, on which it began.
  const date = new Date(match.created_at).toISOString().slice(0, 10);
  const note = el("p", { class: "earned" });
  const ranking = el("a", { class: "button", href: `#/daily/${date}` }, "See the ranking");
  const share = el("div", { class: "share", hidden: !counts(match) });

  async function showRank() {
    fill(note, el("small", {}, "Working out your rank…"));
    const daily = await poll(signal, async () => {
      const daily = await getDaily({ date, limit: 1 }, signal);
      return daily.you?.rank ? daily : undefined;
    });
    if (!daily?.you) return fill(note, el("small", {}, "Your rank is not ready yet."));
    const user = await loadMe(signal);
    const { rank, turns, milliseconds } = daily.you;
    const score = `${count(turns ?? 0, "turn")} in ${stopwatch(milliseconds ?? 0)}`;
    fill(note, el("strong", {}, score), " ", el("small", {}, `Rank ${rank} of ${daily.finishers}`));
    fill(share, shareButton(resultText(daily, match.games, user?.daily_streak ?? 0)));
    announce(note.textContent ?? "");
  }
  if (counts(match)) showRank().catch(complain);
  else fill(note, el("small", {}, "There is a new challenge every day."));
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
  fill(note, el("small", {}, "Working out your rating…"));
  const found = await poll(signal, async () => {
    const user = await loadMe(signal);
    const entry = user?.recent.find(({ match_id }) => match_id === match.id);
    // A profile has only the latest results, so an older one will never come.
    const overtaken = user?.recent.some(({ finished_at }) => Date.parse(finished_at) > Date.parse(match.updated_at));
    return user && (entry || overtaken) ? { user, entry } : undefined;
  });
  if (!found?.entry) return fill(note, el("a", { class: "link", href: "#/me" }, "See your rating"));
  const { rating, change } = found.entry;
  fill(
    note,
    el("strong", {}, `Rating ${rating} `, el("span", { class: `change ${toneOf(change)}` }, signed(change))),
    " ",
    found.user.provisional && el("small", {}, untilRanked(found.user)),
  );
  announce(note.textContent ?? "");
  offerRecoveryFile(RATING_AT_STAKE, signal);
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
