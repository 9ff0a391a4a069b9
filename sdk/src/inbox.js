/** @import { Match, MatchNews } from "./contract.js" */
/** @import { Transport } from "./transport.js" */
import { ApiError } from "./errors.js";
import { Feed } from "./feed.js";
import { Stream } from "./stream.js";

const HIDDEN_MS = 60_000;

// A connection begins with all the unfinished matches, in one write.
const OPENING_MS = 1000;

/** The token's unfinished matches, newest first, from the token's stream. */
export class InboxReader {
  /** @type {Map<string, Match>} */
  #unfinished = new Map();
  /** @type {Set<string>} those that the present connection has not mentioned, which may have ended before it */
  #doubtful = new Set();
  #opened = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #check;
  #transport;
  /** @type {Feed<Match[], MatchNews>} */
  feed;

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
    this.feed = new Feed(transport, async (signal) => {
      this.#unfinished.clear();
      const connect = () => {
        clearTimeout(this.#check);
        this.#opened = false;
        return "v1/me/stream";
      };
      const stream = new Stream(transport, {
        connect,
        receive: (news) => this.#receive(news, signal),
        hiddenMs: HIDDEN_MS,
      });
      await stream.run(signal).finally(() => clearTimeout(this.#check));
    });
  }

  /** @type {(news: MatchNews[], signal: AbortSignal) => boolean} */
  #receive(news, signal) {
    if (!this.#opened) {
      this.#opened = true;
      this.#doubtful = new Set(this.#unfinished.keys());
      // A refusal ends the stream too, which reports it.
      this.#check = setTimeout(() => this.#readDoubtful(signal).catch(() => {}), OPENING_MS);
    }
    this.#apply(news);
    return true;
  }

  /** @param {AbortSignal} signal */
  async #readDoubtful(signal) {
    const doubtful = this.#doubtful;
    for (const id of doubtful) {
      const match = await this.#transport.insist({ method: "GET", path: `v1/matches/${id}` }, signal).then(
        (response) => response.json(),
        (error) => (error instanceof ApiError && error.status === 404 ? null : Promise.reject(error)),
      );
      if (doubtful !== this.#doubtful) return;
      if (doubtful.has(id)) this.#apply([{ match, deleted_id: match ? null : id }]);
    }
  }

  /** @param {MatchNews[]} messages */
  #apply(messages) {
    const news = messages.filter(({ match, deleted_id }) => {
      const id = match?.id ?? deleted_id ?? "";
      const known = this.#unfinished.get(id);
      this.#doubtful.delete(id);
      const own = match && (match.is_host || match.your_seats.length > 0);
      if (own && match.status !== "finished") this.#unfinished.set(id, match);
      else this.#unfinished.delete(id);
      return JSON.stringify(match) !== JSON.stringify(known);
    });
    if (news.length === 0 && this.feed.current) return;
    const state = [...this.#unfinished.values()].sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
    this.feed.publish(state, news);
  }
}
