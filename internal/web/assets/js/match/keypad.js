import { el, fill, setAvailable } from "../ui/dom.js";

// Each key's face and spoken name, by the sign that `rules.operators` has for it.
const KEYS = /** @type {const} */ ([
  ["+", "+", "Plus"],
  ["-", "−", "Minus"],
  ["*", "×", "Times"],
  ["/", "÷", "Divided by"],
  ["(", "(", "Open bracket"],
  [")", ")", "Close bracket"],
]);

/** Tiles that type into a text field: the hand's digits, and the operators. */
export class Keypad {
  #hand = el("div", { class: "tiles hand", role: "group", "aria-label": "Your digits" });
  /** @type {HTMLElement[]} the digits' tiles, with those that were tapped in front */
  #tiles = [];
  #input;
  #onRefusal;

  /**
   * @param {HTMLInputElement} input
   * @param {string} allowed the match's operators
   * @param {(reason: string) => void} onRefusal told why a tap typed nothing
   */
  constructor(input, allowed, onRefusal) {
    this.#input = input;
    this.#onRefusal = onRefusal;
    const keys = KEYS.filter(([sign]) => `${allowed}()`.includes(sign)).map(([, face, name]) =>
      key(face, name, () => this.#type(face)),
    );
    const erase = key("←", "Delete", () => this.#erase());
    const operators = el("div", { class: "operators", role: "group", "aria-label": "Operators" }, keys, erase);
    // Focus stays in the field, so that tapping and typing can be mixed.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    this.element = el("div", { class: "keypad", onmousedown }, this.#hand, operators);
  }

  /** @param {number[]} hand */
  deal(hand) {
    // Rebuilding the tiles would lose a tap that is under way.
    if (hand.join("") === this.#hand.textContent) return;
    const hadFocus = this.#hand.contains(document.activeElement);
    const onclick = (/** @type {{currentTarget: HTMLElement}} */ event) => this.#tap(event.currentTarget);
    this.#tiles = hand.map((digit) => el("button", { type: "button", class: "tile", onclick }, digit));
    fill(this.#hand, this.#tiles);
    if (hadFocus) this.#tiles[0]?.focus();
  }

  /**
   * Marks one tile for each digit in use.
   * @param {number[]} used
   */
  mark(used) {
    const unmarked = used.map(String);
    for (const tile of this.#tiles) {
      const at = unmarked.indexOf(tile.textContent);
      if (at >= 0) unmarked.splice(at, 1);
      setAvailable(tile, at < 0);
    }
  }

  /** @param {HTMLElement} tile */
  #tap(tile) {
    if (inUse(tile)) return;
    const before = this.#input.value.slice(0, this.#selection()[0]);
    if (/\p{Nd}\s*$/u.test(before)) return this.#onRefusal("Digits cannot be joined: tap a sign first.");
    // Of equal digits, it must be the tapped one that is marked next.
    const rest = this.#tiles.filter((other) => other !== tile && !inUse(other));
    this.#tiles = [...this.#tiles.filter(inUse), tile, ...rest];
    this.#type(tile.textContent);
  }

  #erase() {
    const [start, end] = this.#selection();
    this.#replace("", start === end ? Math.max(start - 1, 0) : start, end);
  }

  /** @param {string} text */
  #type(text) {
    this.#replace(text, ...this.#selection());
  }

  /** @returns {[start: number, end: number]} */
  #selection() {
    const end = this.#input.selectionEnd ?? 0;
    // Tabbing past the field selects all of it, and the next tile must not wipe that out.
    return [document.activeElement === this.#input ? (this.#input.selectionStart ?? 0) : end, end];
  }

  /** @type {(text: string, start: number, end: number) => void} */
  #replace(text, start, end) {
    const input = this.#input;
    input.setRangeText(text, start, end, "end");
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input"));
  }
}

/** @param {HTMLElement} tile */
function inUse(tile) {
  return tile.getAttribute("aria-disabled") === "true";
}

/** @type {(face: string, name: string, onclick: () => void) => HTMLElement} */
function key(face, name, onclick) {
  return el("button", { type: "button", class: "key", "aria-label": name, onclick }, face);
}
