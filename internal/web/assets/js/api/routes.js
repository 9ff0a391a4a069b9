// The API's routes. Each is safe to repeat, so all but checkExpression are retried until they are answered.

/** @import * as API from "contract" */
/** @import { Call } from "./http.js" */
import { savedToken } from "../storage.js";
import { newKey, request } from "./http.js";
import { persist } from "./retry.js";

/** @type {(path: string, signal: AbortSignal) => Promise<any>} */
export const get = (path, signal) => persist(() => request("GET", path, { signal }), signal);

/** @type {(path: string, call: Call) => Promise<any>} */
export const post = (path, call) => persist(() => request("POST", path, call), call.signal);

/**
 * A token that came with a match would be lost with that answer, and the match with it.
 * @param {AbortSignal} signal
 */
export async function ensureToken(signal) {
  if (savedToken.get()) return;
  /** @type {API.NewToken} */
  const { token } = await post("/tokens", { signal });
  // Another tab may have been quicker.
  if (!savedToken.get()) savedToken.set(token);
}

/** @type {(body: API.CreateMatchRequest, signal: AbortSignal) => Promise<API.Entry>} */
export const createMatch = async (body, signal) => {
  await ensureToken(signal);
  return post("/matches", { body, key: newKey(), signal });
};

/** @type {(code: string, body: API.JoinRequest, signal: AbortSignal) => Promise<API.Entry>} */
export const joinLobby = async (code, body, signal) => {
  await ensureToken(signal);
  return post(`/lobbies/${code}/players`, { body, signal });
};

/** @type {(code: string, signal: AbortSignal) => Promise<API.Match>} */
export const getLobby = (code, signal) => get(`/lobbies/${code}`, signal);

/** @type {(id: string, signal: AbortSignal) => Promise<API.Match>} */
export const getMatch = (id, signal) => get(`/matches/${id}`, signal);

/** @type {(id: string, game: number, signal: AbortSignal) => Promise<API.Review>} */
export const reviewGame = (id, game, signal) => get(`/matches/${id}/games/${game}`, signal);

/** @type {(id: string, signal: AbortSignal) => Promise<null>} */
export const deleteMatch = (id, signal) => persist(() => request("DELETE", `/matches/${id}`, { signal }), signal);

/**
 * It is refused if the match no longer has the status that it is given with.
 * @type {(match: API.Match, playerId: string, signal: AbortSignal) => Promise<API.Update>}
 */
export const removePlayer = ({ id, status }, playerId, signal) => {
  const call = { key: newKey(), signal };
  return persist(() => request("DELETE", `/matches/${id}/players/${playerId}?status=${status}`, call), signal);
};

/** @type {(query: {limit: string, status?: API.Status, cursor?: string}, signal: AbortSignal) => Promise<API.MatchPage>} */
export const listMatches = async (query, signal) => {
  if (!savedToken.get()) return { matches: [], next_cursor: null };
  return get(`/matches?${new URLSearchParams(query)}`, signal);
};

/** @type {(id: string, signal: AbortSignal) => Promise<API.Events>} */
export const listAllEvents = async (id, signal) => {
  const events = [];
  for (;;) {
    /** @type {API.EventPage} */
    const page = await get(`/matches/${id}/events?after=${events.length}&limit=200`, signal);
    events.push(...page.events);
    if (!page.has_more) return events;
  }
};

/** @typedef {"expressions" | "skips" | "resignations" | "start" | "cancel" | "rematch"} Action */

/** @type {(id: string, action: Action, call: Call) => Promise<API.Update>} */
export const changeMatch = (id, action, call) => post(`/matches/${id}/${action}`, call);

/** @type {(body: API.CheckRequest, signal: AbortSignal) => Promise<API.Check>} */
export const checkExpression = (body, signal) => request("POST", "/expressions/check", { body, signal });

/** @type {(body: API.SolveRequest, signal: AbortSignal) => Promise<API.Solution>} */
export const solve = (body, signal) => post("/expressions/solve", { body, signal });

/** @type {(text: string, signal: AbortSignal) => Promise<API.DeckResult>} */
export const scoreDeck = (text, signal) => post("/decks/score", { body: text, signal });
