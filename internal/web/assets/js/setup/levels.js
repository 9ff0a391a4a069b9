/** @import { RulesRequest } from "contract" */
import { el } from "../ui/dom.js";

/** @type {(operators: "+-" | "+-*\/", digits: number, penalty: number, targets: [number, number], clearable: boolean) => RulesRequest} */
const level = (operators, starting_hand_size, penalty_digits, [target_min, target_max], clearable_targets) => ({
  operators,
  starting_hand_size,
  penalty_digits,
  target_min,
  target_max,
  clearable_targets,
});

export const LEVELS = [
  { label: "First steps", hint: "Two digits, + and −, and no penalty", rules: level("+-", 2, 0, [1, 9], true) },
  { label: "Plus and minus", hint: "Three digits, with + and −", rules: level("+-", 3, 1, [1, 9], true) },
  { label: "Standard", hint: "Four digits, with + − × ÷", rules: level("+-*/", 4, 2, [1, 9], false) },
  { label: "Large targets", hint: "+ − × ÷, with targets from 10 to 36", rules: level("+-*/", 4, 2, [10, 36], true) },
];

/** A choice of level. It only fills in the options, so none is chosen while those have other values. */
export class Levels {
  #choices = LEVELS.map((level, i) => ({ ...level, input: el("input", { type: "radio", name: "grade", value: i }) }));

  element = el(
    "div",
    { class: "wide room-levels", role: "radiogroup", "aria-label": "Level" },
    this.#choices.map(({ label, hint, input }) =>
      el("label", { class: "check" }, input, el("span", {}, label, el("small", {}, hint))),
    ),
  );

  /**
   * Makes the level and the options agree.
   * @param {HTMLFormElement} form
   * @param {EventTarget | null} changed the control that has just been used
   */
  update(form, changed) {
    setFields(form, this.#choices.find(({ input }) => input === changed)?.rules ?? {});
    for (const { input, rules } of this.#choices) {
      input.checked = Object.entries(rules ?? {}).every(([name, value]) =>
        typeof value === "boolean" ? form[name].checked === value : form[name].value === String(value),
      );
    }
  }
}

/** @type {(form: HTMLFormElement, values: Record<string, unknown>) => void} */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values))
    form[name][typeof value === "boolean" ? "checked" : "value"] = value;
}
