// A network, timers and the parts of a browser that the library uses if they are there, all under a test's control.

import { afterEach, beforeEach, mock } from "node:test";
import { Duel } from "../src/index.js";

export const TOKEN = `dd_${"a".repeat(43)}`;
export const OTHER_TOKEN = `dd_${"b".repeat(43)}`;

export class FakeStorage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = this.set;
  removeItem = this.delete;
}

/** A request that has been made, which stays open until the test ends it. */
class FakeRequest {
  constructor(url, options, resolve, reject) {
    Object.assign(this, options);
    this.line = `${options.method} ${url.pathname}${url.search}`;
    this.fail = () => {
      reject(new TypeError("Failed to fetch"));
      return settle();
    };
    this.answer = (body, init) => {
      resolve(body instanceof ReadableStream ? new Response(body) : Response.json(body, init));
      return settle();
    };
    options.signal.addEventListener("abort", () => reject(options.signal.reason));
    if (options.signal.aborted) reject(options.signal.reason);
  }

  get json() {
    return JSON.parse(typeof this.body === "string" ? this.body : new TextDecoder().decode(this.body));
  }

  get key() {
    return this.headers.get("Idempotency-Key");
  }

  refuse(status, code, headers) {
    return this.answer({ code, detail: `It is ${code}.` }, { status, headers });
  }

  /** Answers with a stream of events. */
  openStream() {
    let stream;
    this.answer(new ReadableStream({ start: (controller) => (stream = controller) }));
    this.signal.addEventListener("abort", () => stream.error(this.signal.reason));
    const write = (text) => {
      stream.enqueue(new TextEncoder().encode(text));
      return settle();
    };
    const send = (...messages) => write(messages.map((one) => `data: ${JSON.stringify(one)}\n\n`).join("") || ":\n\n");
    return { write, send, close: () => stream.close() };
  }
}

/** The requests of the present test, in order. */
export const requests = [];

/** The newest request whose method and path begin so. */
export const last = (start = "") => requests.findLast(({ line }) => line.startsWith(start));

export const count = (start) => requests.filter(({ line }) => line.startsWith(start)).length;

/** Lets everything happen that waits for no time to pass. */
export async function settle() {
  for (let turn = 0; turn < 4; turn++) {
    await new Promise(setImmediate);
    mock.timers.tick(0);
  }
}

/** Moves the clock on, and lets what each timer starts happen before the next timer. */
export async function pass(ms) {
  await settle();
  for (let left = ms; left > 0; left -= 50) {
    mock.timers.tick(Math.min(left, 50));
    await settle();
  }
}

export function setHidden(hidden) {
  document.hidden = hidden;
  return happen("visibilitychange");
}

/** Sends one of the window's events. */
export function happen(type) {
  dispatchEvent(new Event(type));
  return settle();
}

const opened = [];

/** A connection that is closed when the test ends. */
export function newDuel(options = { token: TOKEN }) {
  opened.push(new Duel("http://duel.test", options));
  return opened.at(-1);
}

/** The update that brings a match to a version, with the events that follow an earlier one. */
export function update(after, version, fields = {}) {
  const events = Array.from({ length: version - after }, (_, i) => ({ seq: after + i + 1, type: "move" }));
  const turn = { game: 1, round: version, turn_seat: 0, your_seats: [0], deadline: null };
  return { events, match: { id: "m", version, status: "active", players: [], rules: {}, ...turn, ...fields } };
}

/** Opens a match at its first version. `seen` gets each call of a subscriber, as its version and its events' numbers. */
export async function openMatch(fields, duel = newDuel()) {
  const opening = duel.match("m");
  await settle();
  const stream = last("GET /v1/matches/m/stream").openStream();
  await stream.send(update(0, 1, fields));
  const match = await opening;
  const seen = [];
  const stop = match.subscribe((state, events) =>
    seen.push([state.version, ...events.map(({ seq }) => `#${seq}`)].join(" ")),
  );
  await settle();
  return { duel, match, stream, seen, stop };
}

/** Keeps a promise's outcome for later, so that a rejection is not an unhandled one meanwhile. */
export function later(promise) {
  promise.catch(() => {});
  return promise;
}

beforeEach(() => {
  const events = new EventTarget();
  Object.assign(globalThis, {
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    document: { hidden: false },
    fetch: (url, options) =>
      new Promise((resolve, reject) => requests.push(new FakeRequest(url, options, resolve, reject))),
  });
  requests.length = 0;
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  // The jitter then leaves every wait at its longest.
  mock.method(Math, "random", () => 1);
});

afterEach(async () => {
  for (const duel of opened.splice(0)) duel.close();
  await settle();
  mock.reset();
});
