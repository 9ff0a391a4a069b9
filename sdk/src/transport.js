/** @import { Health } from "./backoff.js" */
/** @import { Identity } from "./identity.js" */
import { Backoff } from "./backoff.js";
import { Clock } from "./clock.js";
import { ApiError, retryAfterMs } from "./errors.js";
import { until } from "./waiting.js";

// A stream speaks every six seconds, and the server gives up on a request after four.
const SILENCE_MS = 9000;

const GIVE_UP_MS = 10_000;

/**
 * @typedef {object} Call
 * @property {string} method
 * @property {string} path from the server's root, or a whole URL
 * @property {HeadersInit} [headers]
 * @property {BodyInit} [body]
 * @property {boolean} [keepalive] lets the request outlive the page
 * @property {number} [answerMs] how long the headers may take
 */

/** Makes an Idempotency-Key. crypto.randomUUID is not available over plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(method: string, path: string, body?: object, key?: string) => Call} */
export const command = (method, path, body, key = newKey()) => ({
  method,
  path,
  headers: { "Idempotency-Key": key, "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/** Requests to one server, as one token. */
export class Transport {
  #closing = new AbortController();
  #identity;
  clock = new Clock();

  /**
   * @param {string} root the server's address, ending in a slash
   * @param {Identity} identity
   * @param {Health} health
   */
  constructor(root, identity, health) {
    this.root = root;
    this.#identity = identity;
    this.health = health;
  }

  close() {
    this.#closing.abort();
  }

  /**
   * A signal that aborts when the connection is closed, or with any of the given ones.
   * @param {(AbortSignal | undefined)[]} signals
   */
  scope(...signals) {
    return AbortSignal.any([this.#closing.signal, ...signals.filter((signal) => signal !== undefined)]);
  }

  /**
   * Repeats a request until it is answered or the signal aborts. A refusal is thrown.
   * @type {(call: Call, signal?: AbortSignal) => Promise<Response>}
   */
  insist(call, signal) {
    return this.#repeat(call, this.scope(signal), () => {});
  }

  /**
   * Like insist, but gives up after ten seconds, so that a command is not carried out long after it was meant.
   * @type {(call: Call, signal?: AbortSignal) => Promise<Response>}
   */
  async request(call, signal) {
    const patience = new AbortController();
    const end = Date.now() + GIVE_UP_MS;
    let cause = new ApiError(null);
    const timer = setTimeout(() => patience.abort(cause), GIVE_UP_MS);
    try {
      return await this.#repeat(call, this.scope(signal, patience.signal), (error) => {
        cause = error instanceof ApiError && error.problem ? error : new ApiError(null);
        if (retryAfterMs(error) > 0 && Date.now() + retryAfterMs(error) >= end) throw error;
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** @type {(call: Call, signal: AbortSignal, onFailure: (error: unknown) => void) => Promise<Response>} */
  async #repeat(call, signal, onFailure) {
    const backoff = new Backoff(this.health);
    try {
      for (;;) {
        signal.throwIfAborted();
        // A request that was sent before the network came back may never be answered.
        const attempt = until(signal, "online");
        try {
          return await this.once(call, attempt.signal);
        } catch (error) {
          onFailure(error);
          await backoff.after(error, signal);
        } finally {
          attempt.abort();
        }
      }
    } finally {
      backoff.reset();
    }
  }

  /**
   * Makes one attempt, and reads the whole answer, since that can be lost too.
   * @type {(call: Call, signal: AbortSignal) => Promise<Response>}
   */
  once(call, signal) {
    return this.open(call, signal, buffered);
  }

  /**
   * Makes one attempt, or two if the first token has expired, and hands a successful answer to read.
   * @template T
   * @param {Call} call
   * @param {AbortSignal} signal
   * @param {(body: ReadableStream<BufferSource> | undefined, response: Response) => Promise<T>} read
   */
  async open(call, signal, read) {
    const { token, renewable } = this.#identity;
    try {
      return await this.#exchange(call, signal, read);
    } catch (error) {
      const own = `Bearer ${token}`;
      const sentOwn = (new Headers(call.headers).get("Authorization") ?? own) === own;
      if (!(error instanceof ApiError && error.code === "unauthorized" && sentOwn)) throw error;
      if (!renewable) {
        if (token) this.#identity.signOut();
        throw error;
      }
      await this.#identity.replace(token);
      return this.#exchange(call, signal, read);
    }
  }

  /**
   * @template T
   * @param {Call} call
   * @param {AbortSignal} signal
   * @param {(body: ReadableStream<BufferSource> | undefined, response: Response) => Promise<T>} read
   */
  async #exchange({ path, answerMs = SILENCE_MS, ...call }, signal, read) {
    const { token } = this.#identity;
    const headers = new Headers(call.headers);
    if (token && !headers.has("Authorization")) headers.set("Authorization", `Bearer ${token}`);
    const exchange = until(signal);
    const giveUp = () => exchange.abort(new Error("The server is silent."));
    let watchdog = setTimeout(giveUp, answerMs);
    const heard = () => {
      clearTimeout(watchdog);
      if (!exchange.signal.aborted) watchdog = setTimeout(giveUp, SILENCE_MS);
    };
    const watch = new TransformStream({
      transform(chunk, output) {
        heard();
        output.enqueue(chunk);
      },
    });
    try {
      const sentAt = Date.now();
      const options = { ...call, headers, signal: exchange.signal };
      const response = await fetch(new URL(path, this.root), { ...options, cache: "no-store" });
      heard();
      this.clock.observe(response, sentAt);
      const body = response.body?.pipeThrough(watch);
      if (response.ok) return await read(body, response);
      const refusal = await buffered(body, response);
      const copy = refusal.clone();
      throw new ApiError(refusal, await copy.json().catch(() => null));
    } finally {
      clearTimeout(watchdog);
      exchange.abort();
    }
  }
}

/** @type {(body: ReadableStream<BufferSource> | undefined, response: Response) => Promise<Response>} */
async function buffered(body, { status, headers }) {
  const bytes = await new Response(body).arrayBuffer();
  return new Response(bytes.byteLength > 0 ? bytes : null, { status, headers });
}
