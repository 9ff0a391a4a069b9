// The routes of users and the daily challenge.

/** @import * as API from "contract" */
import { as } from "./account.js";
import { allowMissing, ask } from "./call.js";
import { duel } from "./duel.js";

/**
 * A token's user, or null if it has none.
 * @type {(token: string, signal: AbortSignal) => Promise<API.User | null>}
 */
export const findUser = (token, signal) =>
  ask(duel.api.GET("/v1/me", { headers: as(token), signal })).catch(allowMissing);

/**
 * Whether a token has any match or room.
 * @type {(token: string, signal: AbortSignal) => Promise<boolean>}
 */
export const hasPlayed = async (token, signal) => {
  const call = { params: { query: { limit: 1 } }, headers: as(token), signal };
  const { matches } = await ask(duel.api.GET("/v1/matches", call));
  return matches.length > 0 || (await ask(duel.api.GET("/v1/me/rooms", call))).rooms.length > 0;
};

/** @type {(name: string, signal: AbortSignal) => Promise<API.UserEntry>} */
export const putMe = async (name, signal) => {
  await duel.identify();
  return ask(duel.api.PUT("/v1/me", { body: { name }, signal }));
};

export const deleteMe = () => ask(duel.api.DELETE("/v1/me"));

/** @type {(id: string, signal: AbortSignal) => Promise<API.User>} */
export const getUser = (id, signal) => ask(duel.api.GET("/v1/users/{id}", { params: { path: { id } }, signal }));

/** @type {(signal: AbortSignal) => Promise<API.Leaderboard>} */
export const getLeaderboard = (signal) => ask(duel.api.GET("/v1/leaderboard", { signal }));

/** @type {(query: {date?: string, limit?: number}, signal: AbortSignal) => Promise<API.Daily>} */
export const getDaily = (query, signal) => ask(duel.api.GET("/v1/daily", { params: { query }, signal }));

/** @type {(signal: AbortSignal) => Promise<API.Update>} */
export const beginDaily = (signal) => ask(duel.api.POST("/v1/daily", { signal }));
