/**
 * A value that is kept across reloads. If the browser blocks storage, it is kept in memory.
 * @template T
 */
export class Saved {
  /** @type {T | null} */
  #fallback = null;
  #key;
  #area;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} area
   */
  constructor(name, area = "localStorage") {
    this.#key = `digitduel:${name}`;
    this.#area = area;
  }

  /** @returns {T | null} */
  get() {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key) ?? "null") ?? this.#fallback;
    } catch {
      return this.#fallback;
    }
  }

  /** Whether the value would outlast a reload. */
  isStored() {
    return this.#fallback === null && this.get() !== null;
  }

  /** @param {T | null} value null forgets it */
  set(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
      this.#fallback = null;
    } catch {
      this.#fallback = value;
    }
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
