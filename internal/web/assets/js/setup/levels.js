/** @import { RulesRequest } from "contract" */
/** @import { PlainId } from "../../../types/messages.js" */

import { t } from "../language/text.js";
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

/** @type {{label: PlainId, hint: PlainId, rules: RulesRequest}[]} */
export const LEVELS = [
  { label: "level-first", hint: "level-first-hint", rules: level("+-", 2, 0, [1, 9], true) },
  { label: "level-plus-minus", hint: "level-plus-minus-hint", rules: level("+-", 3, 1, [1, 9], true) },
  { label: "level-standard", hint: "level-standard-hint", rules: level("+-*/", 4, 2, [1, 9], false) },
  { label: "level-large", hint: "level-large-hint", rules: level("+-*/", 4, 2, [10, 36], true) },
];

/** @param {Record<string, unknown>} rules a match's or a room's */
export const levelOf = (rules) =>
  LEVELS.find((level) => Object.entries(level.rules ?? {}).every(([name, value]) => rules[name] === value));

/** A choice of level. It only fills in the options, so none is chosen while those have other values. */
export class Levels {
  #choices = LEVELS.map((level, i) => ({ ...level, input: el("input", { type: "radio", name: "grade", value: i }) }));

  element = el(
    "div",
    { class: "wide room-levels", role: "radiogroup", "aria-label": t("level") },
    this.#choices.map(({ label, hint, input }) =>
      el("label", { class: "check" }, input, el("span", {}, t(label), el("small", {}, t(hint)))),
    ),
  );

  /** The level's name, unless the options are those of none. */
  get name() {
    const chosen = this.#choices.find(({ input }) => input.checked);
    return chosen && t(chosen.label);
  }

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
