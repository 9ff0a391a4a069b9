const PREFIX = "digitduel:";

/** @type {Map<string, any>} by key, the values that the browser would not store */
const unstored = new Map();

/**
 * A value that is kept across reloads. If the browser blocks storage, it is kept in memory.
 * @template T
 */
export class Saved {
  #area;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} area
   */
  constructor(name, area = "localStorage") {
    this.key = PREFIX + name;
    this.#area = area;
  }

  /** @returns {T | null} */
  get() {
    try {
      return JSON.parse(window[this.#area].getItem(this.key) ?? "null") ?? unstored.get(this.key) ?? null;
    } catch {
      return unstored.get(this.key) ?? null;
    }
  }

  /** Whether the value would outlast a reload. */
  isStored() {
    return !unstored.has(this.key) && this.get() !== null;
  }

  /** @param {T | null} value null forgets it */
  set(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.key);
      else window[this.#area].setItem(this.key, JSON.stringify(value));
      unstored.delete(this.key);
    } catch {
      unstored.set(this.key, value);
    }
  }
}

/**
 * Forgets all that the page and the library have kept.
 * @param {{key: string}} spared
 */
export function forgetAllBut(spared) {
  /** @param {string} key */
  const goes = (key) => key.startsWith(PREFIX) && key !== spared.key;
  for (const key of [...unstored.keys()].filter(goes)) unstored.delete(key);
  for (const area of browserStorage() ? [localStorage, sessionStorage] : []) {
    for (const key of Object.keys(area).filter(goes)) area.removeItem(key);
  }
}

/** The browser's lasting storage, unless it is blocked. */
export function browserStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @type {Saved<string>} The library keeps a token that it takes under the same name. */
export const savedToken = new Saved("token");

export const TOKEN_PATTERN = "dd_[\\w-]{43}";

/**
 * Forgets a stored token that is malformed. The server would refuse every request with it, so it holds no seat.
 * @returns {boolean} whether there was one
 */
export function dropMalformedToken() {
  const token = savedToken.get();
  const malformed = token !== null && !(typeof token === "string" && new RegExp(`^${TOKEN_PATTERN}$`).test(token));
  if (malformed) savedToken.set(null);
  return malformed;
}

/** @type {Saved<string>} the name that was last typed for a seat, which has nothing to do with the profile's */
export const savedName = new Saved("name");
