import { el } from "../ui/dom.js";

/** Each level is a set of values for the fields of the options. */
const LEVELS = [
  { label: "Plus and minus", hint: "Only + and −, with targets up to 9", operators: "+-", from: 1, to: 9 },
  { label: "Standard", hint: "+ − × ÷, with targets up to 9", operators: "+-*/", from: 1, to: 9 },
  { label: "Large targets", hint: "+ − × ÷, with targets from 10 to 36", operators: "+-*/", from: 10, to: 36 },
].map(({ label, hint, operators, from, to }) => ({
  label,
  hint,
  values: { operators, target_min: String(from), target_max: String(to) },
}));

/** A choice of level. It only fills in the options, so none is chosen while those have other values. */
export class Levels {
  #choices = LEVELS.map((level) => ({
    ...level,
    input: el("input", { type: "radio", name: "level", value: level.label }),
  }));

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
   * @param {EventTarget | null} changed the control that the host has just used
   */
  update(form, changed) {
    setFields(form, this.#choices.find(({ input }) => input === changed)?.values ?? {});
    for (const { input, values } of this.#choices) {
      input.checked = Object.entries(values).every(([name, value]) => form[name].value === value);
    }
  }
}

/** @type {(form: HTMLFormElement, values: Record<string, string>) => void} */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values)) form[name].value = value;
}
