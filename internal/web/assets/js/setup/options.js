// The fields for a match's rules. Each has the name of its option in the API.

import { duration, signOf } from "../language/format.js";
import { t } from "../language/text.js";
/** @import { BotLevel, Operators, Rules } from "contract" */
import { canMakeATarget, caveats } from "../match/caveats.js";
import { ruleChips } from "../match/options.js";
import { el, refill } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { checkField, inputOf, numberField, relabel, selectField } from "../ui/forms.js";

const CLOCKS = [15, 30, 60, 120, 300, 86_400];
const PAUSES = [3, 10, 20, 30];

/** Long enough to read a result, and short enough before the first deal. */
export const PAUSE_SECONDS = 5;

/**
 * @typedef {object} Defaults
 * @property {boolean} race
 * @property {boolean} [finishRound] for a classic match
 * @property {boolean} [oneScreen] only one player can move at a time, and hands cannot be hidden
 * @property {boolean} [practice] only a race can have one seat, and it needs no pause without a clock
 */

/** The options of a match, as fields that allow only what goes together. */
export class Options {
  #style;
  #about = el("p", { class: "muted" });
  #clock = selectField(t("turn-time"), "turn_seconds", [[0, t("no-clock")], ...CLOCKS.map(secondsChoice)]);
  #pause = selectField(t("pause-time"), "pause_seconds", [["", ""], ...PAUSES.map(secondsChoice)]);
  #clearable = checkField(t("clearable-targets"), t("clearable-targets-hint"), {
    name: "clearable_targets",
  });
  #hide = checkField(t("hide-hands"), t("hide-hands-hint"), { name: "hidden_hands" });
  #classicOnly;
  #practice;

  /** The chosen options in a few words, for a form that folds them away. */
  summary = el("div", { class: "options" });

  /** What the chosen options will do that is not obvious. It belongs beside the button that submits them. */
  caveats = el("div", { class: "caveats", role: "status" });

  /** @param {Defaults} defaults */
  constructor({ race, finishRound = false, oneScreen = false, practice = false }) {
    this.#practice = practice;
    this.#style = styleSwitch(race);
    const playOut = checkField(t("finish-round"), t("finish-round-hint"), {
      name: "finish_round",
      checked: finishRound,
    });
    this.#classicOnly = oneScreen ? [playOut] : [playOut, this.#hide];
    this.fields = [
      ...(practice || oneScreen ? [] : [el("div", { class: "wide style" }, this.#style, this.#about)]),
      numberField(t("digits-dealt"), "starting_hand_size", { value: 4, min: 1, max: 12 }),
      numberField(t("wins-needed"), "wins_needed", { value: 3, min: 1, max: 9 }),
      numberField(t("target-min"), "target_min", { value: 1, min: 1, max: 99 }),
      numberField(t("target-max"), "target_max", { value: 9, min: 1, max: 99 }),
      numberField(t("penalty-digits"), "penalty_digits", { value: 2, min: 0, max: 5 }),
      selectField(t("operators"), "operators", [
        ["+-*/", [..."+-*/"].map(signOf).join(" ")],
        ["+-", t("operators-plus-minus")],
      ]),
      this.#clock,
      this.#pause,
      this.#clearable,
      checkField(t("show-value"), t("show-value-hint"), {
        name: "show_value",
        checked: true,
      }),
      ...this.#classicOnly,
    ];
  }

  /**
   * Makes the fields agree with each other. Call it after every change.
   * @param {HTMLFormElement} form
   * @param {BotLevel[]} bots the levels of those at the table
   */
  update(form, bots = []) {
    const race = this.#isRace();
    this.#about.textContent = race ? t("race-about") : t("classic-about");
    relabel(this.#clock, race ? t("round-time") : t("turn-time"));
    const pause = this.#usualPause();
    this.#pause.querySelector("option")?.replaceChildren(pause > 0 ? duration(pause) : t("no-pause"));
    for (const field of this.#classicOnly) {
      field.hidden = race;
      inputOf(field).disabled = race;
    }
    // The target would give a hidden hand away.
    inputOf(this.#clearable).disabled = !race && inputOf(this.#hide).checked;
    const rules = this.#rules(new FormData(form));
    const complete =
      this.fields.every((field) => inputOf(field).validity.valid) && rules.target_min <= rules.target_max;
    refill(this.summary, complete && rules, () => complete && ruleChips(rules));
    const notes = complete ? caveats(rules, bots) : [];
    refill(this.caveats, notes, () => notes.map((text) => el("p", {}, text)));
  }

  /** @param {FormData} data */
  read(data) {
    const rules = this.#rules(data);
    if (rules.target_min > rules.target_max) {
      throw new FieldFault("target_min", t("targets-reversed"));
    }
    if (rules.penalty_digits === 0 && !canMakeATarget(rules))
      throw new FieldFault("starting_hand_size", t("unplayable"));
    return rules;
  }

  /**
   * @param {FormData} data
   * @returns {Rules}
   */
  #rules(data) {
    return {
      race: this.#isRace(),
      starting_hand_size: Number(data.get("starting_hand_size")),
      wins_needed: Number(data.get("wins_needed")),
      target_min: Number(data.get("target_min")),
      target_max: Number(data.get("target_max")),
      penalty_digits: Number(data.get("penalty_digits")),
      operators: /** @type {Operators} */ (data.get("operators")),
      turn_seconds: Number(data.get("turn_seconds")),
      pause_seconds: Number(data.get("pause_seconds")) || this.#usualPause(),
      finish_round: data.has("finish_round"),
      hidden_hands: data.has("hidden_hands"),
      clearable_targets: data.has("clearable_targets"),
      show_value: data.has("show_value"),
    };
  }

  #isRace() {
    return inputOf(this.#style).checked;
  }

  /** Where time counts, a deal with no pause would cost whoever is still reading the last result. */
  #usualPause() {
    const timed = Number(inputOf(this.#clock).value) > 0 || (this.#isRace() && !this.#practice);
    return timed ? PAUSE_SECONDS : 0;
  }
}

/**
 * The choice between a race and the classic match. Its first input is checked for a race.
 * @param {boolean} race
 */
export function styleSwitch(race) {
  /** @type {(label: string, value: boolean) => HTMLElement} */
  const choice = (label, value) =>
    el("label", {}, el("input", { type: "radio", name: "race", value: String(value), checked: value === race }), label);
  const attributes = { class: "switch", role: "radiogroup", "aria-label": t("kind-of-match") };
  return el("div", attributes, choice(t("race"), true), choice(t("classic"), false));
}

/** @type {(seconds: number) => [number, string]} */
function secondsChoice(seconds) {
  return [seconds, duration(seconds)];
}
