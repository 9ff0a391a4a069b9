// The routes of an account, and of the cookie that holds a copy of its token.

/** @import * as API from "contract" */
import { ask } from "./call.js";
import { duel } from "./duel.js";

/** @param {string} [token] in place of the connection's */
export const as = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @type {(signal: AbortSignal, token?: string) => Promise<API.Token[]>} */
export const listTokens = async (signal, token) =>
  (await ask(duel.api.GET("/v1/me/tokens", { headers: as(token), signal }))).tokens;

/**
 * It is not repeated, since each attempt that arrives makes another token.
 * @type {(label: string, signal: AbortSignal, token?: string) => Promise<API.IssuedToken>}
 */
export const addToken = (label, signal, token) =>
  ask(duel.api.POST("/v1/me/tokens", { body: { label }, headers: as(token), signal, once: true }));

/** @param {string} id */
export const withdrawToken = (id) => ask(duel.api.DELETE("/v1/me/tokens/{id}", { params: { path: { id } } }));

export const withdrawOtherTokens = () => ask(duel.api.DELETE("/v1/me/tokens"));

/** @type {(signal: AbortSignal) => Promise<Blob>} */
export const exportMe = (signal) => ask(duel.api.GET("/v1/me/export", { parseAs: "blob", signal }));

/** It is not repeated, since a repeat cannot tell an erased account from a withdrawn token. */
export const eraseMe = () => ask(duel.api.POST("/v1/me/erasure", { once: true }));

/** @type {(signal: AbortSignal) => Promise<API.Site>} */
export const getSite = (signal) => ask(duel.api.GET("/v1/site", { signal }));

/**
 * The route is this page's own, and so not in the contract.
 * @type {(method: "put" | "post" | "delete", signal?: AbortSignal) => Promise<{token: string | null} | undefined>}
 */
const cookie = (method, signal) => ask(/** @type {any} */ (duel.api).request(method, "/cookie/token", { signal }));

export const keepTokenInCookie = () => cookie("put");
export const forgetCookie = () => cookie("delete");

/** @param {AbortSignal} signal */
export const tokenInCookie = async (signal) => (await cookie("post", signal))?.token ?? null;
