/** @import { Stored } from "./stored.js" */

/** @typedef {string | (() => string | Promise<string>)} TokenSource */

/** @type {(value: unknown) => value is string} */
const isToken = (value) => typeof value === "string" && /^dd_[\w-]{43}$/.test(value);

/** The token that requests carry. It is never read from storage again, so another tab cannot change who this one is. */
export class Identity {
  /** @type {string | null} */
  token = null;
  /** Whether the server has refused the token, with no way to get another. */
  signedOut = false;
  /** @type {Promise<void> | null} */
  #asking = null;
  #ask;
  #onChange;

  /**
   * @param {TokenSource | null | undefined} source
   * @param {Stored} stored keeps only a token that the library took itself
   * @param {() => Promise<string>} takeNew
   * @param {() => void} onChange
   */
  constructor(source, stored, takeNew, onChange) {
    const kept = () => [stored.get()].find(isToken);
    const takeAndKeep = async () => {
      const taken = await takeNew();
      // Another tab may have been quicker.
      const token = kept() ?? taken;
      stored.set(token);
      return token;
    };
    this.renewable = typeof source === "function";
    this.#ask = typeof source === "function" ? source : takeAndKeep;
    this.#onChange = onChange;
    if (typeof source !== "function") this.token = source ? checked(source) : (kept() ?? null);
  }

  /**
   * Gets another token, unless the present one already differs. Callers that ask together share one answer.
   * @param {string | null} unwanted
   */
  async replace(unwanted) {
    if (this.token !== unwanted) return;
    this.#asking ??= this.#askOnce().finally(() => {
      this.#asking = null;
    });
    await this.#asking;
  }

  signOut() {
    if (this.signedOut) return;
    this.signedOut = true;
    this.#onChange();
  }

  async #askOnce() {
    const token = checked(await this.#ask());
    if (token === this.token) return;
    this.token = token;
    this.#onChange();
  }
}

/** @param {unknown} value */
function checked(value) {
  const token = typeof value === "string" ? value.trim() : value;
  if (!isToken(token)) throw new TypeError("A token is 46 characters long and starts with dd_.");
  return token;
}
