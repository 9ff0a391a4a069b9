// What the page keeps in the browser. While a pupil is signed in, it keeps everything under a prefix of her visit's,
// so that she leaves nothing behind and the browser's own account is untouched.

const ROOT = "digitduel:";
const PUPIL = `${ROOT}pupil:`;

let prefix = ROOT;

/** @type {Map<string, any>} by key, the values that the browser would not store */
const unstored = new Map();

/**
 * A value that is kept across reloads for whoever plays. If the browser blocks storage, it is kept in memory.
 * @template T
 */
export class Saved {
  #area;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} area
   */
  constructor(name, area = "localStorage") {
    this.name = name;
    this.#area = area;
  }

  get key() {
    return prefix + this.name;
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
 * A value that is the same whoever plays.
 * @template T
 * @extends {Saved<T>}
 */
export class SavedForDevice extends Saved {
  get key() {
    return ROOT + this.name;
  }
}

/** @type {Saved<string>} The library keeps a token that it takes under the same name. */
export const ownToken = new SavedForDevice("token");

/** @type {Saved<{token: string, visit: string, name: string, classId: string}>} */
export const savedPupil = new SavedForDevice("pupil:who");

export const storedToken = () => savedPupil.get()?.token ?? ownToken.get();

/** Whether this tab's screen is a pupil's. */
export const isPupil = () => prefix !== ROOT;

/** Has values kept for the pupil who is signed in, or else for the browser's own account. */
export function followPupil() {
  const pupil = savedPupil.get();
  prefix = pupil ? `${PUPIL}${pupil.visit}:` : ROOT;
  // The tab in which the last pupil left could not clear this one's session.
  forget((key) => key.startsWith(PUPIL) && !(pupil && (key === savedPupil.key || key.startsWith(prefix))));
}

export const forgetPupil = () => forget((key) => key.startsWith(PUPIL));

/**
 * Forgets all that the page and the library have kept.
 * @param {{key: string}[]} spared
 */
export const forgetAllBut = (...spared) =>
  forget((key) => key.startsWith(ROOT) && !spared.some((value) => value.key === key));

/** @param {(key: string) => boolean} goes */
function forget(goes) {
  for (const key of [...unstored.keys()].filter(goes)) unstored.delete(key);
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area).filter(goes)) area.removeItem(key);
    }
  } catch {
    // Storage is blocked.
  }
}

/** The library's storage, for whoever plays now. The library copes if it is blocked. */
export function libraryStorage() {
  const own = prefix;
  const { token } = savedPupil.get() ?? {};
  /** @param {string} key */
  const rename = (key) => key.replace(ROOT, own);
  return {
    getItem: (/** @type {string} */ key) => localStorage.getItem(rename(key)),
    removeItem: (/** @type {string} */ key) => localStorage.removeItem(rename(key)),
    /** @type {(key: string, value: string) => void} */
    setItem(key, value) {
      // A pupil's connection can outlive her by a moment.
      if (own === ROOT || savedPupil.get()?.token === token) localStorage.setItem(rename(key), value);
    },
  };
}

/** A storage for the library that holds only the unanswered moves of whoever plays, in memory. */
export function unsentMoves() {
  const moves = JSON.stringify(new Saved("commands").get());
  return {
    getItem: (/** @type {string} */ key) => (key === `${ROOT}commands` ? moves : null),
    setItem() {},
    removeItem() {},
  };
}

export const TOKEN_PATTERN = "dd_[\\w-]{43}";

/** @param {unknown} value */
export const isToken = (value) => typeof value === "string" && new RegExp(`^${TOKEN_PATTERN}$`).test(value);

/**
 * Forgets a stored token that is malformed. The server would refuse every request with it, so it holds no seat.
 * @returns {boolean} whether the browser's own was
 */
export function dropMalformedToken() {
  if (savedPupil.get() !== null && !isToken(savedPupil.get()?.token)) forgetPupil();
  const malformed = ownToken.get() !== null && !isToken(ownToken.get());
  if (malformed) ownToken.set(null);
  return malformed;
}

/** @type {Saved<string>} the name that was last typed for a seat, which has nothing to do with the profile's */
export const savedName = new Saved("name");
