// The routes of groups, which the page calls classes.

/** @import * as API from "contract" */
import { Duel } from "digitduel";
import { pause } from "../ui/time.js";
import { as } from "./account.js";
import { ask } from "./call.js";
import { duel } from "./duel.js";

const LARGEST_PAGE = 200;

// How long a pupil's token is kept after she leaves. It takes a moment to give back her place in a queue.
const SIGN_OUT_WAIT = { leastMs: 1000, mostMs: 600_000 };

// A group that an app made can be far larger. This is the most for which the server makes a workbook.
export const MOST_PUPILS = 500;

/** @param {string} id */
const group = (id) => ({ params: { path: { id } } });

/** @type {(id: string, external_id: string) => {params: {path: {id: string, external_id: string}}}} */
const member = (id, external_id) => ({ params: { path: { id, external_id } } });

/**
 * @template Member
 * @param {(query: {limit: number, cursor?: string}) => Promise<{data?: {members: Member[], next_cursor: string | null}, response: Response}>} load
 */
async function allMembers(load) {
  /** @type {Member[]} */
  const members = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    /** @type {{members: Member[], next_cursor: string | null}} */
    const page = await ask(load({ limit: LARGEST_PAGE, ...(cursor && { cursor }) }));
    members.push(...page.members);
    cursor = page.next_cursor;
  } while (cursor && members.length < MOST_PUPILS);
  return members;
}

/** @type {(name: string, key: string, signal: AbortSignal) => Promise<API.Group>} */
export const createClass = async (name, key, signal) => {
  await duel.identify();
  const params = { header: { "Idempotency-Key": key } };
  return (await ask(duel.api.POST("/v1/groups", { params, body: { name }, signal }))).group;
};

/** @type {(signal: AbortSignal, token?: string) => Promise<API.Group[]>} */
export const listClasses = async (signal, token) => {
  if (!(token ?? duel.token)) return [];
  const call = { params: { query: { limit: LARGEST_PAGE } }, headers: as(token), signal };
  return (await ask(duel.api.GET("/v1/groups", call))).groups.filter(({ is_host }) => is_host);
};

/** @type {(id: string, signal: AbortSignal) => Promise<API.Group>} */
export const getClass = (id, signal) => ask(duel.api.GET("/v1/groups/{id}", { ...group(id), signal }));

/** @type {(id: string, name: string) => Promise<API.Group>} */
export const renameClass = (id, name) => ask(duel.api.PATCH("/v1/groups/{id}", { ...group(id), body: { name } }));

/** @param {string} id */
export const deleteClass = (id) => ask(duel.api.DELETE("/v1/groups/{id}", group(id)));

/** @type {(id: string, signal: AbortSignal) => Promise<API.GroupMember[]>} */
export const listPupils = (id, signal) =>
  allMembers((query) => duel.api.GET("/v1/groups/{id}/members", { params: { path: { id }, query }, signal }));

/** @type {(id: string, pupilId: string, name: string) => Promise<API.GroupMember>} */
export const putPupil = (id, pupilId, name) =>
  ask(duel.api.PUT("/v1/groups/{id}/members/{external_id}", { ...member(id, pupilId), body: { name } }));

/** @type {(id: string, pupilId: string) => Promise<API.GroupMember>} */
export const renewCode = (id, pupilId) =>
  ask(duel.api.POST("/v1/groups/{id}/members/{external_id}/code", member(id, pupilId)));

/** @type {(id: string, pupilId: string) => Promise<unknown>} */
export const erasePupil = (id, pupilId) =>
  ask(duel.api.DELETE("/v1/groups/{id}/members/{external_id}", member(id, pupilId)));

/** @type {(id: string, query: {limit: number, cursor?: string}, signal: AbortSignal) => Promise<API.RoomSummaryPage>} */
export const listClassRooms = (id, query, signal) =>
  ask(duel.api.GET("/v1/groups/{id}/rooms", { params: { path: { id }, query }, signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<API.MemberProgress[]>} */
export const getProgress = (id, signal) =>
  allMembers((query) => duel.api.GET("/v1/groups/{id}/progress", { params: { path: { id }, query }, signal }));

/** @type {(id: string, signal: AbortSignal) => Promise<Blob>} */
export const getProgressWorkbook = (id, signal) =>
  ask(duel.api.GET("/v1/groups/{id}/progress.xlsx", { ...group(id), parseAs: "blob", signal }));

/**
 * It sends no token, since the last child's may have ended.
 * @type {(code: string, signal?: AbortSignal) => Promise<API.SignIn>}
 */
export const signIn = (code, signal) => ask(new Duel(".").api.POST("/v1/sign-ins", { body: { code }, signal }));

/**
 * Withdraws a pupil's token once her last moves have been answered, since one of them may be a win. It has a
 * connection of its own, and so goes on while the next child signs in.
 * @type {(token: string, unsentMoves: Pick<Storage, "getItem" | "setItem" | "removeItem">) => Promise<void>}
 */
export async function signOut(token, unsentMoves) {
  const last = new Duel(".", { token, storage: unsentMoves });
  const limit = AbortSignal.timeout(SIGN_OUT_WAIT.mostMs);
  limit.addEventListener("abort", () => last.close());
  await Promise.allSettled([pause(SIGN_OUT_WAIT.leastMs, limit), ...last.unanswered.map(({ answer }) => answer)]);
  await last.api.DELETE("/v1/me/tokens/{id}", { params: { path: { id: "current" } }, keepalive: true });
  last.close();
}
