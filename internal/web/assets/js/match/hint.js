/** @import { Match, Solution, SolveRequest } from "contract" */
import { solve } from "../api/routes.js";
import { listOf } from "../language/format.js";
import { t } from "../language/text.js";
import { el, fill, ignoreTaps, setAvailable } from "../ui/dom.js";
import { announce, complain } from "../ui/page.js";
import { equation } from "../ui/words.js";
import { otherPeople } from "./turn.js";

/**
 * A hint would be unfair to another person, or to a ranking, so it is for practice and for one player against bots.
 * @param {Match} match
 */
export const offersHint = (match) =>
  match.kind === "casual" && match.your_seats.length === 1 && otherPeople(match).length === 0;

/** Gives the best play away in two steps: its digits, and then the expression. */
export class Hint {
  #next = el("small");
  /** @type {SolveRequest | null} */
  #question = null;
  /** @type {string[] | null} the steps that are still to be shown, or null before the first */
  #steps = null;
  #signal;
  #onPress;

  button = el(
    "button",
    { type: "button", class: "button", onclick: () => this.#showNext() },
    t("hint"),
    " ",
    this.#next,
  );
  text = el("p", { class: "hint" });

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onPress takes the focus away, since the next Enter would otherwise give the answer
   */
  constructor(signal, onPress) {
    this.#signal = signal;
    this.#onPress = onPress;
    this.#show("", null);
  }

  /** @param {SolveRequest | null} question null while the player cannot move */
  update(question) {
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    this.#question = question;
    this.#show("", null);
  }

  async #showNext() {
    this.#onPress();
    const question = this.#question;
    if (!question) return;
    const steps = this.#steps ?? (await solve(question, this.#signal).then((best) => hints(best, question), complain));
    const [text, ...rest] = steps ?? [];
    if (!text || question !== this.#question) return;
    this.#show(text, rest);
    ignoreTaps(this.button);
    announce(text);
  }

  /** @type {(text: string, rest: string[] | null) => void} */
  #show(text, rest) {
    this.#steps = rest;
    fill(this.text, text);
    fill(this.#next, rest ? t("hint-answer") : t("hint-digits"));
    setAvailable(this.button, this.#question !== null && rest?.length !== 0);
  }
}

/** @type {(best: Solution, question: SolveRequest) => string[]} */
function hints({ expression, used }, { target, digits }) {
  if (!expression) return [t("hint-skip", { target })];
  // In the order of the expression, the digits would give half of it away.
  const sorted = listOf(used.toSorted((a, b) => a - b));
  return [
    used.length === digits.length ? t("hint-whole-hand", { digits: sorted }) : t("hint-use", { digits: sorted }),
    t("hint-expression", { equation: equation(expression, target) }),
  ];
}
