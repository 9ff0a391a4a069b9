// The routes of rooms.

/** @import * as API from "contract" */
import { ask, order } from "./call.js";
import { duel } from "./duel.js";

/** @param {string} id */
const room = (id) => ({ params: { path: { id } } });

/** @type {(id: string, member_id: string) => {params: {path: {id: string, member_id: string}}}} */
const member = (id, member_id) => ({ params: { path: { id, member_id } } });

/** @type {(body: API.CreateRoomRequest, signal: AbortSignal) => Promise<API.RoomEntry>} */
export const createRoom = async (body, signal) => {
  await duel.identify();
  return ask(duel.api.POST("/v1/rooms", { body, signal }));
};

/** @type {(body: API.JoinRoomRequest, signal: AbortSignal) => Promise<API.RoomEntry>} */
export const joinRoom = async (body, signal) => {
  await duel.identify();
  return ask(duel.api.POST("/v1/rooms/join", { body, signal }));
};

/** @type {(query: {limit: number, cursor?: string}, signal: AbortSignal) => Promise<API.RoomSummaryPage>} */
export const listRooms = async (query, signal) =>
  duel.token ? ask(duel.api.GET("/v1/me/rooms", { params: { query }, signal })) : { rooms: [], next_cursor: null };

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const getRoom = (id, signal) => ask(duel.api.GET("/v1/rooms/{id}", { ...room(id), signal }));

/** @type {(id: string, member_id: string, query: {limit: number, cursor?: string}, signal: AbortSignal) => Promise<API.MemberTurnPage>} */
export const listTurns = (id, member_id, query, signal) =>
  ask(duel.api.GET("/v1/rooms/{id}/members/{member_id}/turns", { params: { path: { id, member_id }, query }, signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const startRoom = (id, signal) => order(duel.api.POST("/v1/rooms/{id}/start", room(id)), signal);

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const finishRoom = (id, signal) => order(duel.api.POST("/v1/rooms/{id}/finish", room(id)), signal);

/** @type {(id: string, locked: boolean, signal: AbortSignal) => Promise<API.Room>} */
export const lockRoom = (id, locked, signal) =>
  order(duel.api.PATCH("/v1/rooms/{id}", { ...room(id), body: { locked } }), signal);

/** @type {(id: string, signal: AbortSignal) => Promise<unknown>} */
export const deleteRoom = (id, signal) => order(duel.api.DELETE("/v1/rooms/{id}", room(id)), signal);

/** @type {(id: string, memberId: string, name: string, signal: AbortSignal) => Promise<API.Room>} */
export const renameMember = (id, memberId, name, signal) =>
  order(duel.api.PATCH("/v1/rooms/{id}/members/{member_id}", { ...member(id, memberId), body: { name } }), signal);

/** @type {(id: string, memberId: string, signal: AbortSignal) => Promise<API.Room>} */
export const removeMember = (id, memberId, signal) =>
  order(duel.api.DELETE("/v1/rooms/{id}/members/{member_id}", member(id, memberId)), signal);

/** @type {(id: string, signal: AbortSignal) => Promise<API.Room>} */
export const clearRemovals = (id, signal) => order(duel.api.DELETE("/v1/rooms/{id}/removals", room(id)), signal);

/** @typedef {"xlsx" | "csv"} Format */

/** @type {(id: string, format: Format, signal: AbortSignal) => Promise<Blob>} */
export const getResults = (id, format, signal) =>
  ask(duel.api.GET(`/v1/rooms/{id}/results.${format}`, { ...room(id), parseAs: "blob", signal }));
