import { t } from "../language/text.js";
import { Saved } from "../storage.js";
import { el } from "../ui/dom.js";

// How long it takes to notice that a turn has ended, and the longest gap between two keys of one expression.
const REACTION_MS = 600;
const TYPING_GAP_MS = 1500;

/**
 * The expression that is being built. It belongs to one turn, and outlasts a reload.
 *
 * When that turn is taken away, the draft is cut off: whatever is typed is dropped until the typing stops,
 * so that the rest of an expression never reaches the next turn.
 */
export class Draft {
  input = el("input", {
    id: "expression",
    type: "text",
    dir: "ltr",
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    translate: "no",
    enterkeyhint: "send",
    "aria-label": t("expression"),
    "aria-describedby": "preview",
    "data-autofocus": true,
    oninput: (event) => this.#edited(event),
    oncompositionend: () => this.#endComposition(),
  });
  /** While this is set, any typing is cut off. */
  closed = false;
  /** Whether an input method, as for Japanese, still holds some of the text. */
  isComposing = false;
  /** @type {Saved<{turn: string, text: string}>} */
  #saved;
  #turn;
  /** @type {number | undefined} the timer that ends the cut-off */
  #cutOff;
  #onChange;

  /**
   * @param {string} matchId
   * @param {() => void} onChange
   */
  constructor(matchId, onChange) {
    this.#onChange = onChange;
    this.#saved = new Saved(`draft:${matchId}`, "sessionStorage");
    this.#turn = this.#saved.get()?.turn;
    this.input.value = this.#saved.get()?.text ?? "";
  }

  get text() {
    return this.input.value;
  }

  set text(text) {
    // Replacing the text ends a composition, though not every browser says so.
    this.isComposing = false;
    this.input.value = text;
    this.#saved.set(text && this.#turn ? { turn: this.#turn, text } : null);
  }

  get turn() {
    return this.#turn;
  }

  get isCutOff() {
    return this.#cutOff !== undefined;
  }

  /** @param {string} turn */
  begin(turn) {
    this.#turn = turn;
    this.text = "";
  }

  /** @param {boolean} typing whether the player is in the middle of an expression */
  cutOff(typing) {
    clearTimeout(this.#cutOff);
    this.#cutOff = setTimeout(() => this.endCutOff(), typing ? TYPING_GAP_MS : REACTION_MS);
  }

  endCutOff() {
    clearTimeout(this.#cutOff);
    this.#cutOff = undefined;
    this.#onChange();
  }

  #endComposition() {
    this.isComposing = false;
    // A Japanese input method gives this dot for the / key, and the server would take it for times.
    if (!this.text.includes("・")) return;
    this.text = this.text.replaceAll("・", "/");
    this.#onChange();
  }

  /** @param {InputEvent} event */
  #edited(event) {
    this.isComposing = event.isComposing === true;
    if (this.isCutOff || this.closed) {
      this.cutOff(true);
      this.text = "";
    } else if (this.#turn) {
      // Setting the field's value would move the caret.
      this.#saved.set({ turn: this.#turn, text: this.text });
    }
    this.#onChange();
  }
}
