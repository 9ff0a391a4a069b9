/** @import { Client } from "openapi-fetch" */
/** @import { paths } from "./contract.js" */
/** @import { Transport } from "./transport.js" */
import createClient from "openapi-fetch";
import { ApiError } from "./errors.js";
import { newKey } from "./transport.js";

/**
 * Every route, typed. A read is repeated until it is answered, and a change under one key for ten seconds.
 * With `once: true` among a call's options there is a single attempt.
 * @type {(transport: Transport) => Client<paths>}
 */
export function typedApi(transport) {
  /** @param {Request & {once?: boolean}} request */
  async function fetch(request) {
    const { method, url: path, signal, keepalive } = request;
    if (method === "GET" || method === "HEAD") {
      const call = { method, path, headers: request.headers };
      return request.once ? transport.once(call, transport.scope(signal)) : transport.insist(call, signal);
    }
    const headers = new Headers(request.headers);
    if (!headers.has("Idempotency-Key")) headers.set("Idempotency-Key", newKey());
    const call = { method, path, headers, keepalive, body: await request.arrayBuffer() };
    return request.once ? transport.once(call, transport.scope(signal)) : transport.request(call, signal);
  }

  /** @param {unknown} error */
  function asAnswer(error) {
    if (error instanceof ApiError && error.response) return error.response;
    throw error;
  }
  return createClient({ baseUrl: transport.root, fetch: (request) => fetch(request).catch(asAnswer) });
}
