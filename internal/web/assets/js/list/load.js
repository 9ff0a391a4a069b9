/** @import { Match, Status } from "contract" */
import { listMatches } from "../api/routes.js";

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

/** @param {Match} match */
export function waitsForYou({ turn_seat, your_seats }) {
  return turn_seat !== null && your_seats.includes(turn_seat);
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
