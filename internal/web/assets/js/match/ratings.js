/** @import { Match } from "contract" */
import { getUser } from "../api/arena.js";

/**
 * The ratings of a rated match's players, by seat. One that cannot be had is null, since play goes on without it.
 * @type {(match: Match, signal: AbortSignal) => Promise<(number | null)[]>}
 */
export function loadRatings({ players }, signal) {
  return Promise.all(
    players.map(async ({ user_id }) => {
      const user = user_id ? await getUser(user_id, signal).catch(() => null) : null;
      return user?.rating ?? null;
    }),
  );
}
