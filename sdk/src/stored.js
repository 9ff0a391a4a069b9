/**
 * The part of `localStorage` that the library uses.
 * @typedef {object} KeyValueStorage
 * @property {(key: string) => string | null} getItem
 * @property {(key: string, value: string) => void} setItem
 * @property {(key: string) => void} removeItem
 */

/** A JSON value in the caller's storage. Play goes on without it if the storage is missing, full or damaged. */
export class Stored {
  #storage;
  #key;

  /**
   * @param {KeyValueStorage | undefined} storage
   * @param {string} name
   */
  constructor(storage, name) {
    this.#storage = storage;
    this.#key = `digitduel:${name}`;
  }

  /** @returns {unknown} */
  get() {
    try {
      return JSON.parse(this.#storage?.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {unknown} value null forgets it */
  set(value) {
    try {
      if (value === null) this.#storage?.removeItem(this.#key);
      else this.#storage?.setItem(this.#key, JSON.stringify(value));
    } catch {
      // It is still in memory.
    }
  }
}
