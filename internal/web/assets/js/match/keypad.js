import { signOf } from "../language/format.js";
import { isolate, t } from "../language/text.js";
import { el, fill, setAvailable } from "../ui/dom.js";

// Each key's spoken name, by the sign that `rules.operators` has for it.
const KEYS = /** @type {const} */ ([
  ["+", "key-plus"],
  ["-", "key-minus"],
  ["*", "key-times"],
  ["/", "key-divide"],
  ["(", "key-open"],
  [")", "key-close"],
]);

/** @typedef {{digit: number, inUse: boolean, button: HTMLElement}} Tile */

/** Tiles that type into a text field: the hand's digits, and the operators. */
export class Keypad {
  #hand = el("div", { class: "tiles hand", role: "group", "aria-label": t("your-digits") });
  /** @type {Tile[]} the digits' tiles, with those that were tapped in front */
  #tiles = [];
  #dealt = "";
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
    const keys = KEYS.filter(([sign]) => `${allowed}()`.includes(sign)).map(([sign, name]) =>
      key(signOf(sign), t(name), () => this.#type(signOf(sign))),
    );
    const erase = key("←", t("key-erase"), () => this.#erase());
    const operators = el("div", { class: "operators", role: "group", "aria-label": t("operators") }, keys, erase);
    // Focus stays in the field, so that tapping and typing can be mixed.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    this.element = el("div", { class: "keypad", onmousedown }, this.#hand, operators);
  }

  /** @param {number[]} hand */
  deal(hand) {
    // Rebuilding the tiles would lose a tap that is under way.
    if (hand.join("") === this.#dealt) return;
    this.#dealt = hand.join("");
    const hadFocus = this.#hand.contains(document.activeElement);
    this.#tiles = hand.map((digit) => {
      const onclick = () => this.#tap(tile);
      const button = el("button", { type: "button", class: "tile", translate: "no", onclick }, digit);
      /** @type {Tile} */
      const tile = { digit, inUse: false, button };
      return tile;
    });
    fill(this.#hand, ...this.#tiles.map(({ button }) => button));
    if (hadFocus) this.#tiles[0]?.button.focus();
  }

  /**
   * Marks one tile for each digit in use.
   * @param {number[]} used
   */
  mark(used) {
    const unmarked = [...used];
    for (const tile of this.#tiles) {
      const at = unmarked.indexOf(tile.digit);
      if (at >= 0) unmarked.splice(at, 1);
      tile.inUse = at >= 0;
      setAvailable(tile.button, !tile.inUse);
    }
  }

  /** @param {Tile} tile */
  #tap(tile) {
    if (tile.inUse) return;
    const before = this.#input.value.slice(0, this.#selection()[0]);
    if (/\p{Nd}\s*$/u.test(before)) return this.#onRefusal(t("digits-not-joined"));
    // Of equal digits, it must be the tapped one that is marked next.
    const rest = this.#tiles.filter((other) => other !== tile && !other.inUse);
    this.#tiles = [...this.#tiles.filter(({ inUse }) => inUse), tile, ...rest];
    this.#type(String(tile.digit));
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

/** @type {(face: string, name: string, onclick: () => void) => HTMLElement} */
function key(face, name, onclick) {
  return el("button", { type: "button", class: "key", "aria-label": name, onclick }, isolate(face));
}
