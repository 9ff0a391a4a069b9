// The parts of a browser that the client's logic needs, with timers that a test controls.

import { afterEach, beforeEach, mock } from "node:test";
import "./english.js";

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

/** Moves the clock on, and lets what each timer starts happen before the next timer. */
export async function pass(ms) {
  for (let left = ms; left > 0; left -= 50) {
    mock.timers.tick(Math.min(left, 50));
    await new Promise(setImmediate);
  }
}

beforeEach(() => {
  Object.assign(globalThis, {
    window: globalThis,
    document: { createElement: () => new FakeElement() },
    localStorage: new FakeStorage(),
    sessionStorage: new FakeStorage(),
  });
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
});

afterEach(() => mock.reset());
