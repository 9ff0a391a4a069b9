// The routes of matches and tools, for screens that need no live match.

/** @import * as API from "contract" */
import { ask, order } from "./call.js";
import { duel } from "./duel.js";

/** @type {(body: API.CreateMatchRequest, signal: AbortSignal) => Promise<API.Entry>} */
export const createMatch = async (body, signal) => {
  await duel.identify();
  return ask(duel.api.POST("/v1/matches", { body, signal }));
};

/** @type {(code: string, body: API.JoinRequest, signal: AbortSignal) => Promise<API.Entry>} */
export const joinLobby = async (code, body, signal) => {
  await duel.identify();
  return ask(duel.api.POST("/v1/lobbies/{code}/players", { params: { path: { code } }, body, signal }));
};

/** @type {(code: string, signal: AbortSignal) => Promise<API.Match>} */
export const getLobby = (code, signal) =>
  ask(duel.api.GET("/v1/lobbies/{code}", { params: { path: { code } }, signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<API.Match>} */
export const getMatch = (id, signal) => ask(duel.api.GET("/v1/matches/{id}", { params: { path: { id } }, signal }));

/** @type {(id: string, game: number, signal: AbortSignal) => Promise<API.Review>} */
export const reviewGame = (id, game, signal) =>
  ask(duel.api.GET("/v1/matches/{id}/games/{game}", { params: { path: { id, game } }, signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<unknown>} */
export const deleteMatch = (id, signal) =>
  order(duel.api.DELETE("/v1/matches/{id}", { params: { path: { id } } }), signal);

/** @type {(status: API.Status) => "waiting" | "active"} */
const guard = (status) => (status === "waiting" ? status : "active");

/**
 * It is refused if the match no longer has the status that it is given with, as a removal is.
 * @type {(match: API.Match, signal: AbortSignal) => Promise<API.Update>}
 */
export const cancelMatch = ({ id, status }, signal) =>
  order(
    duel.api.POST("/v1/matches/{id}/cancel", { params: { path: { id } }, body: { status: guard(status) } }),
    signal,
  );

/** @type {(match: API.Match, playerId: string, signal: AbortSignal) => Promise<API.Update>} */
export const removePlayer = ({ id, status }, player_id, signal) => {
  const params = { path: { id, player_id }, query: { status: guard(status) } };
  return order(duel.api.DELETE("/v1/matches/{id}/players/{player_id}", { params }), signal);
};

/** @type {(id: string, signal: AbortSignal) => Promise<API.Update>} */
export const askForRematch = (id, signal) =>
  order(duel.api.POST("/v1/matches/{id}/rematch", { params: { path: { id } } }), signal);

/** @type {(query: {limit: number, status?: API.Status, cursor?: string}, signal: AbortSignal) => Promise<API.MatchPage>} */
export const listMatches = async (query, signal) =>
  duel.token ? ask(duel.api.GET("/v1/matches", { params: { query }, signal })) : { matches: [], next_cursor: null };

/** @type {(id: string, signal: AbortSignal) => Promise<API.Events>} */
export const listAllEvents = async (id, signal) => {
  /** @type {API.Events} */
  const events = [];
  for (;;) {
    const params = { path: { id }, query: { after: events.length, limit: 200 } };
    const page = await ask(duel.api.GET("/v1/matches/{id}/events", { params, signal }));
    events.push(...page.events);
    if (!page.has_more) return events;
  }
};

/**
 * It is not repeated, since the next key makes it out of date.
 * @type {(body: API.CheckRequest, signal: AbortSignal) => Promise<API.Check>}
 */
export const checkExpression = (body, signal) =>
  ask(duel.api.POST("/v1/expressions/check", { body, signal, once: true }));

/** @type {(body: API.SolveRequest, signal: AbortSignal) => Promise<API.Solution>} */
export const solve = (body, signal) => ask(duel.api.POST("/v1/expressions/solve", { body, signal }));

/** @type {(text: string, signal: AbortSignal) => Promise<API.DeckResult>} */
export const scoreDeck = async (text, signal) => {
  const call = { body: text, bodySerializer: String, headers: { "Content-Type": "text/plain" }, signal };
  return /** @type {API.DeckResult} */ (await ask(duel.api.POST("/v1/decks/score", call)));
};
