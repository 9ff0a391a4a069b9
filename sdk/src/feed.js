/** @import { Transport } from "./transport.js" */

/**
 * @template State, News
 * @typedef {{onChange?: (state: State, news: News[]) => void, onError?: (error: unknown) => void}} Listener
 */

/**
 * A state that a stream keeps current for as long as anyone listens.
 * @template State, News
 */
export class Feed {
  /** @type {State | undefined} */
  state;
  /** @type {unknown} the refusal that ended the stream, such as a 404 after a deletion */
  error = null;
  /** Whether the state has come since the stream was last stopped. */
  current = false;
  /** @type {Set<Listener<State, News>>} */
  #listeners = new Set();
  /** @type {AbortController | null} */
  #running = null;
  #transport;
  #run;

  /**
   * @param {Transport} transport
   * @param {(signal: AbortSignal) => Promise<void>} run
   */
  constructor(transport, run) {
    this.#transport = transport;
    this.#run = run;
  }

  /** @param {Listener<State, News>} listener */
  listen(listener) {
    this.#listeners.add(listener);
    if (!this.#running) this.#start();
    return () => {
      // A listener that takes over in the same turn keeps the connection.
      if (this.#listeners.delete(listener)) setTimeout(() => this.#listeners.size === 0 && this.#stop(), 0);
    };
  }

  /**
   * Waits for a current state.
   * @param {AbortSignal} signal
   */
  async ready(signal) {
    signal.throwIfAborted();
    if (this.current) return;
    let stop = () => {};
    let onAbort = () => {};
    try {
      await new Promise((resolve, reject) => {
        stop = this.listen({ onChange: resolve, onError: reject });
        onAbort = () => reject(signal.reason);
        signal.addEventListener("abort", onAbort);
      });
    } finally {
      stop();
      signal.removeEventListener("abort", onAbort);
    }
  }

  /** @type {(state: State, news: News[]) => void} */
  publish(state, news) {
    this.state = state;
    this.current = true;
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) isolated(() => listener.onChange?.(state, news));
    }
  }

  #start() {
    this.#running = new AbortController();
    this.error = null;
    this.#run(this.#transport.scope(this.#running.signal)).catch((error) => {
      this.#stop();
      this.error = error;
      const listeners = [...this.#listeners];
      this.#listeners.clear();
      for (const { onError } of listeners) isolated(() => onError?.(error));
    });
  }

  #stop() {
    this.#running?.abort();
    this.#running = null;
    this.current = false;
  }
}

/**
 * Reports a callback's exception as an uncaught one, so that it is neither lost nor taken for a failure of the network.
 * @param {() => void} callback
 */
export function isolated(callback) {
  try {
    callback();
  } catch (error) {
    setTimeout(() => {
      throw error;
    }, 0);
  }
}
