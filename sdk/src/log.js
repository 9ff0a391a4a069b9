/** @import { Event, EventPage, Match, Update } from "./contract.js" */
/** @import { Transport } from "./transport.js" */
import { Feed } from "./feed.js";
import { Stream } from "./stream.js";

const HIDDEN_MS = 5000;

/** A match with every event that led to it, merged from its stream and from the answers to commands. */
export class MatchLog {
  /** @type {Event[]} may run ahead of the state, while a backlog comes in pages */
  #events = [];
  /** The last event that the present connection has brought, or was told to begin after. */
  #cursor = 0;
  /** Set from finding that the server has lost events until its log has been read again. */
  #restarted = false;
  #transport;
  #stream;
  /** @type {Feed<Match, Event>} */
  feed;

  /**
   * @param {Transport} transport
   * @param {string} id
   */
  constructor(transport, id) {
    this.path = `v1/matches/${encodeURIComponent(id)}`;
    this.#transport = transport;
    this.#stream = new Stream(transport, {
      connect: () => {
        this.#cursor = this.#events.length;
        return `${this.path}/stream?after=${this.#cursor}`;
      },
      receive: (updates) => updates.map((update) => this.#receive(update)).at(-1) ?? false,
      hiddenMs: HIDDEN_MS,
    });
    this.feed = new Feed(transport, async (signal) => {
      await this.#stream.run(signal).finally(() => transport.health.urgent.delete(this));
    });
  }

  /** The events up to the state's version. */
  get events() {
    return this.#events.slice(0, this.feed.state?.version ?? 0);
  }

  /**
   * Takes in an answer, and fetches any events that lie before it.
   * @param {Update} update
   */
  async merge({ events, match }) {
    this.#append(events);
    while (this.#isBehind(match) && this.#events.length < match.version) {
      const path = `${this.path}/events?after=${this.#events.length}&limit=200`;
      /** @type {EventPage} */
      const page = await (await this.#transport.insist({ method: "GET", path })).json();
      if (page.events.length === 0) return;
      this.#append(page.events);
    }
    if (!this.#isBehind(match)) return;
    this.#publish(match);
    this.#stream.expectNews(0);
  }

  /** Reads the match, without waiting for the stream to bring it. */
  async refresh() {
    const response = await this.#transport.insist({ method: "GET", path: this.path });
    await this.merge({ events: [], match: await response.json() });
  }

  /** @param {Match} match */
  #isBehind(match) {
    return !this.#restarted && match.version > (this.feed.state?.version ?? 0);
  }

  /**
   * @param {Update} update
   * @returns {boolean} whether the log has caught up with it
   */
  #receive({ events, match }) {
    if (match.version < this.#cursor) {
      this.#events = [];
      this.#restarted = true;
      this.#stream.reconnect();
      return false;
    }
    this.#cursor = events.at(-1)?.seq ?? this.#cursor;
    this.#append(events);
    if (this.#events.length < match.version) return false;

    // An edit, such as the deletion of a user, changes a match without adding an event.
    const { state } = this.feed;
    const edited = match.version === state?.version && JSON.stringify(match) !== JSON.stringify(state);
    if (this.#restarted || this.#isBehind(match) || edited) this.#publish(match);
    this.#watchClock(this.feed.state ?? match);
    return true;
  }

  /** @param {Event[]} events */
  #append(events) {
    for (const event of events) if (event.seq === this.#events.length + 1) this.#events.push(event);
  }

  /** @param {Match} match */
  #publish(match) {
    const news = this.#restarted ? [] : this.#events.slice(this.feed.state?.version ?? 0, match.version);
    this.#restarted = false;
    this.feed.publish(match, news);
  }

  /** @param {Match} match */
  #watchClock({ deadline, status, rules, your_seats, players }) {
    const { clock, health } = this.#transport;
    const left = clock.until(deadline);
    if (left !== null) this.#stream.expectNews(left);
    const timed = rules.turn_seconds > 0 || (rules.race && players.length > 1);
    if (timed && status !== "finished" && your_seats.length > 0) health.urgent.add(this);
    else health.urgent.delete(this);
  }
}
