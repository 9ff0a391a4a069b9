/** @import { Feed } from "./feed.js" */

/**
 * Something on the server that is kept current: a match, a room, or the token's unfinished matches. It holds a stream
 * from the start, and gives that up when its last subscriber leaves or it is closed. Subscribing opens it again.
 * @template State, News
 */
export class Live {
  /** @type {Set<() => void>} */
  #subscriptions = new Set();
  #release;
  #feed;
  #past;

  /**
   * @param {Feed<State, News>} feed
   * @param {{signal?: AbortSignal, past?: () => News[], isOver?: (state: State) => boolean}} options
   */
  constructor(feed, { signal, past = () => [], isOver = () => false }) {
    this.#feed = feed;
    this.#past = past;
    this.#release = feed.listen({ onChange: (state) => isOver(state) && this.#release() });
    if (isOver(this.state) || signal?.aborted) this.#release();
    signal?.addEventListener("abort", this.close, { once: true });
  }

  /** The newest state. It is a new object after each change, and the same one between changes. */
  get state() {
    return /** @type {State} */ (this.#feed.state);
  }

  /** The refusal that has ended the stream, such as a 404 after a deletion, or null. */
  get error() {
    return this.#feed.error;
  }

  /**
   * Calls onChange at once with all that has happened so far, and again at each change with what is new.
   * @param {(state: State, news: News[]) => void} onChange
   * @param {(error: unknown) => void} [onError] called if the server refuses the stream, as after a deletion
   * @returns {() => void} the way to stop
   */
  subscribe = (onChange, onError) => {
    const stop = this.#feed.listen({ onChange, onError });
    this.#subscriptions.add(stop);
    this.#release();
    onChange(this.state, this.#past());
    return () => {
      this.#subscriptions.delete(stop);
      stop();
    };
  };

  /** Ends every subscription, and the stream. Commands that were given are still delivered. */
  close = () => {
    this.#release();
    for (const stop of this.#subscriptions) stop();
    this.#subscriptions.clear();
  };
}
