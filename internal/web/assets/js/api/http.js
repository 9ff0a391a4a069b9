/** @import { Problem } from "contract" */
import { savedToken } from "../storage.js";

const REQUEST_TIMEOUT_MS = 15_000;

/** An answer with an error status. */
export class ApiError extends Error {
  /**
   * @param {Response} response
   * @param {Problem | null} problem null if a proxy answered, not the server
   */
  constructor(response, problem) {
    super(problem?.detail ?? `The server answered with status ${response.status}.`);
    this.status = response.status;
    this.code = problem?.code;
    this.problem = problem;
    this.retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  }
}

/** @typedef {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} Method */

/**
 * @typedef {object} Call
 * @property {AbortSignal} signal
 * @property {object | string} [body] an object goes as JSON
 * @property {string} [key] the Idempotency-Key
 * @property {string} [token] to use in place of the saved one
 * @property {boolean} [keepalive] lets the request outlive the page
 */

/**
 * Makes one request, and throws unless it succeeds.
 * @param {Method} method
 * @param {string} path
 * @param {Call} call
 */
export async function send(method, path, { signal, body, key, keepalive, token = savedToken.get() ?? "" }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (typeof body === "object") headers.set("Content-Type", "application/json");
  const payload = typeof body === "object" ? JSON.stringify(body) : body;

  // The address is relative, so that the client works under any path prefix.
  const response = await fetch(`v1${path}`, { method, headers, body: payload, signal, keepalive, cache: "no-store" });
  updateClockOffset(response);
  if (!response.ok) throw new ApiError(response, await response.json().catch(() => null));
  return response;
}

/**
 * Like send, but with a timeout. Returns the JSON body, or null if there is none.
 * @param {Method} method
 * @param {string} path
 * @param {Call} call
 */
export async function request(method, path, call) {
  const signal = AbortSignal.any([call.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
  const response = await send(method, path, { ...call, signal });
  return response.status === 204 ? null : response.json();
}

/** Makes an Idempotency-Key. crypto.randomUUID is not available over plain HTTP. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

let clockOffsetMs = 0;

/** The time by the server's clock, to compare with deadlines. */
export function serverNow() {
  return Date.now() + clockOffsetMs;
}

/** @param {Response} response */
function updateClockOffset(response) {
  // Date is cut to whole seconds, so a small difference says nothing about the local clock.
  const difference = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
  if (Math.abs(difference - clockOffsetMs) > 1500) clockOffsetMs = difference;
}
