/** @import { Match, Status } from "contract" */
import { listMatches } from "../api/routes.js";
import { isPaused, mayMove, ownPlayers } from "../match/turn.js";

const LARGEST_PAGE = 200;

/**
 * The viewer's newest matches, and before them every match that waits for the viewer, however old.
 * @param {number} newest how many
 * @param {AbortSignal} signal
 * @returns {Promise<{matches: Match[], hasMore: boolean}>}
 */
export async function loadMatches(newest, signal) {
  const recent = await loadPages({}, newest, signal);
  const active = recent.hasMore ? await loadPages({ status: "active" }, Infinity, signal) : recent;
  const first = active.matches.filter(waitsForYou);
  const rest = recent.matches.filter(({ id }) => !first.some((match) => match.id === id));
  return { matches: [...first, ...rest], hasMore: recent.hasMore };
}

/**
 * Whether the viewer is to move, or is about to be dealt a hand.
 * @param {Match} match
 */
export function waitsForYou(match) {
  return mayMove(match) || (isPaused(match) && ownPlayers(match).length > 0);
}

/** @type {(filter: {status?: Status}, most: number, signal: AbortSignal) => ReturnType<typeof loadMatches>} */
async function loadPages(filter, most, signal) {
  /** @type {Match[]} */
  const matches = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    const limit = String(Math.min(most - matches.length, LARGEST_PAGE));
    const page = await listMatches({ ...filter, limit, ...(cursor && { cursor }) }, signal);
    matches.push(...page.matches);
    cursor = page.next_cursor;
  } while (cursor && matches.length < most);
  return { matches, hasMore: cursor !== null };
}
