/** @import { Match, Status } from "contract" */
import { listMatches } from "../api/routes.js";
import { isPaused, mayMove, otherPeople, ownPlayers } from "../match/turn.js";

const LARGEST_PAGE = 200;

/**
 * The viewer's newest matches, and all that are being played, however old. A match may come twice.
 * @param {number} newest how many
 * @param {AbortSignal} signal
 * @returns {Promise<{matches: Match[], hasMore: boolean}>}
 */
export async function loadMatches(newest, signal) {
  const recent = await loadPages({}, newest, signal);
  const active = recent.hasMore ? await loadPages({ status: "active" }, Infinity, signal) : recent;
  return { matches: [...recent.matches, ...active.matches], hasMore: recent.hasMore };
}

/**
 * The newest matches, and before them every unfinished one with people.
 * @param {Match[]} states in any order; of a match that comes twice, the later version counts
 * @param {number} newest how many
 */
export function arrange(states, newest) {
  const latest = new Map(states.toSorted((a, b) => a.version - b.version).map((match) => [match.id, match]));
  const all = [...latest.values()]
    .filter((match) => match.is_host || match.your_seats.length > 0)
    .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id.localeCompare(a.id));
  const shown = all.filter((match, i) => i < newest || isWithPeople(match));
  return { matches: peopleFirst(shown), hasMore: shown.length < all.length };
}

/**
 * Puts first the matches in which a person waits for the viewer, and then the other unfinished ones with people.
 * @param {Match[]} matches
 */
export function peopleFirst(matches) {
  /** @param {Match} match */
  const weight = (match) => Number(waitsForYou(match)) + Number(isWithPeople(match));
  return matches.toSorted((a, b) => weight(b) - weight(a));
}

/**
 * Whether a match is unfinished, and has or expects another person.
 * @param {Match} match
 */
export const isWithPeople = (match) =>
  match.status === "waiting" || (match.status === "active" && otherPeople(match).length > 0);

/**
 * Whether another person waits for the viewer, who is to move or is about to be dealt a hand.
 * @param {Match} match
 */
export function waitsForYou(match) {
  return isWithPeople(match) && (mayMove(match) || (isPaused(match) && ownPlayers(match).length > 0));
}

/** @type {(filter: {status?: Status}, most: number, signal: AbortSignal) => ReturnType<typeof loadMatches>} */
async function loadPages(filter, most, signal) {
  /** @type {Match[]} */
  const matches = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    const limit = Math.min(most - matches.length, LARGEST_PAGE);
    const page = await listMatches({ ...filter, limit, ...(cursor && { cursor }) }, signal);
    matches.push(...page.matches);
    cursor = page.next_cursor;
  } while (cursor && matches.length < most);
  return { matches, hasMore: cursor !== null };
}
