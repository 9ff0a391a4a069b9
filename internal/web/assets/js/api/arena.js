// The API's routes for users and the daily challenge. Each is safe to repeat, and is retried until it is answered.

/** @import * as API from "contract" */
import { ApiError, request } from "./http.js";
import { persist } from "./retry.js";
import { ensureToken, get, post } from "./routes.js";

/**
 * A token's user, or null if it has none.
 * @type {(token: string, signal: AbortSignal) => Promise<API.User | null>}
 */
export const findUser = (token, signal) =>
  persist(() => request("GET", "/me", { signal, token }), signal).catch((error) => {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  });

/**
 * Whether a token has any match or room.
 * @type {(token: string, signal: AbortSignal) => Promise<boolean>}
 */
export const hasPlayed = async (token, signal) => {
  /** @param {"matches" | "rooms"} kind */
  const has = async (kind) => {
    const page = await persist(() => request("GET", `/${kind}?limit=1`, { signal, token }), signal);
    return page[kind].length > 0;
  };
  return (await has("matches")) || has("rooms");
};

/** @type {(name: string, signal: AbortSignal) => Promise<API.UserEntry>} */
export const putMe = async (name, signal) => {
  await ensureToken(signal);
  return persist(() => request("PUT", "/me", { body: { name }, signal }), signal);
};

/** @type {(signal: AbortSignal) => Promise<null>} */
export const deleteMe = (signal) => persist(() => request("DELETE", "/me", { signal }), signal);

/** @type {(id: string, signal: AbortSignal) => Promise<API.User>} */
export const getUser = (id, signal) => get(`/users/${id}`, signal);

/** @type {(signal: AbortSignal) => Promise<API.Leaderboard>} */
export const getLeaderboard = (signal) => get("/leaderboard", signal);

/** @type {(query: {date?: string, limit?: string}, signal: AbortSignal) => Promise<API.Daily>} */
export const getDaily = (query, signal) => get(`/daily?${new URLSearchParams(query)}`, signal);

/** @type {(signal: AbortSignal) => Promise<API.Update>} */
export const beginDaily = (signal) => post("/daily", { signal });
