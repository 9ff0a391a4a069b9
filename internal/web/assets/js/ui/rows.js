/** @import { Child } from "./dom.js" */
import { el, refill } from "./dom.js";

/**
 * A row that is rebuilt only when its key changes.
 * @typedef {{id: string, key: unknown, build: () => Child | Child[]}} Row
 */

/** A list that changes often. It touches only the rows that differ, so a tap or the focus on another is not lost. */
export class Rows {
  /** @type {Map<string, HTMLElement>} */
  #items = new Map();

  /** @param {HTMLElement} list */
  constructor(list) {
    this.element = list;
  }

  /** @param {Row[]} rows */
  update(rows) {
    const focused = this.element.querySelector(":focus");
    const known = this.#items;
    this.#items = new Map(rows.map(({ id }) => [id, known.get(id) ?? el("li")]));
    for (const [id, item] of known) if (!this.#items.has(id)) item.remove();
    for (const [i, { id, key, build }] of rows.entries()) {
      const item = /** @type {HTMLElement} */ (this.#items.get(id));
      refill(item, key, build);
      const present = this.element.children[i] ?? null;
      if (present !== item) this.element.insertBefore(item, present);
    }
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
  }
}
