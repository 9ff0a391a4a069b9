// The parts of a browser that the client's logic needs, with timers and a network that a test controls.

import { afterEach, beforeEach, mock } from "node:test";

class FakeElement extends EventTarget {
  value = "";
  setAttribute() {}
  replaceChildren() {}
}

class FakeStorage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = this.set;
  removeItem = this.delete;
}

/** A request that the page has made, which stays open until the test ends it. */
class Request {
  constructor(url, options, resolve, reject) {
    Object.assign(this, options, { url, fail: () => reject(new TypeError("Failed to fetch")) });
    this.answer = (body, init) =>
      resolve(body instanceof ReadableStream ? new Response(body) : Response.json(body, init));
    options.signal.addEventListener("abort", () => reject(options.signal.reason));
    if (options.signal.aborted) reject(options.signal.reason);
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
    return { write, send: (message) => write(`data: ${JSON.stringify(message)}\n\n`), close: () => stream.close() };
  }
}

/** The requests of the present test, in order. */
export const requests = [];

let visit;

/** Aborts when the present test ends, as a screen's signal does when it is left. */
export const screenSignal = () => visit.signal;

/** Lets everything happen that waits for no timer. */
export async function settle() {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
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
  document.dispatchEvent(new Event("visibilitychange"));
  return settle();
}

/** @param {"online" | "offline"} type */
export function networkGoes(type) {
  dispatchEvent(new Event(type));
  return settle();
}

beforeEach(() => {
  const events = new EventTarget();
  Object.assign(globalThis, {
    window: globalThis,
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    document: Object.assign(new EventTarget(), { hidden: false, createElement: () => new FakeElement() }),
    localStorage: new FakeStorage(),
    sessionStorage: new FakeStorage(),
    fetch: (url, options) =>
      new Promise((resolve, reject) => requests.push(new Request(url, options, resolve, reject))),
  });
  requests.length = 0;
  visit = new AbortController();
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  // The jitter then leaves every wait at its longest.
  mock.method(Math, "random", () => 1);
});

afterEach(async () => {
  visit.abort();
  await pass(1);
  mock.reset();
});
