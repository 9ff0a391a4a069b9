// The fields for a match's rules. Each has the name of its option in the API.

/** @import { RulesRequest } from "contract" */
import { FieldFault } from "../ui/faults.js";
import { checkField, numberField, selectField } from "../ui/forms.js";
import { duration } from "../ui/words.js";

const CLOCKS = [15, 30, 60, 120, 300, 86_400];

/**
 * @param {{finishRound: boolean, oneScreen: boolean}} defaults
 */
export function optionFields({ finishRound, oneScreen }) {
  /** @type {[number, string][]} */
  const clocks = CLOCKS.map((seconds) => [seconds, duration(seconds)]);
  return [
    numberField("Digits dealt", "starting_hand_size", { value: 4, min: 1, max: 12 }),
    numberField("Games to win", "wins_needed", { value: 3, min: 1, max: 9 }),
    numberField("Lowest target", "target_min", { value: 1, min: 1, max: 99 }),
    numberField("Highest target", "target_max", { value: 9, min: 1, max: 99 }),
    numberField("Penalty digits", "penalty_digits", { value: 2, min: 0, max: 5 }),
    selectField("Time for a turn", "turn_seconds", [[0, "No clock"], ...clocks]),
    checkField("Play out the round", "Everyone gets a turn at the last target, so a game can be shared.", {
      name: "finish_round",
      checked: finishRound,
    }),
    !oneScreen && checkField("Hide hands", "Others see only how many digits you hold.", { name: "hidden_hands" }),
  ];
}

/**
 * @param {FormData} data
 * @returns {RulesRequest}
 */
export function readOptions(data) {
  const rules = {
    starting_hand_size: Number(data.get("starting_hand_size")),
    wins_needed: Number(data.get("wins_needed")),
    target_min: Number(data.get("target_min")),
    target_max: Number(data.get("target_max")),
    penalty_digits: Number(data.get("penalty_digits")),
    turn_seconds: Number(data.get("turn_seconds")),
    finish_round: data.has("finish_round"),
    hidden_hands: data.has("hidden_hands"),
  };
  if (rules.target_min > rules.target_max) {
    throw new FieldFault("target_min", "The lowest target cannot be above the highest.");
  }
  return rules;
}
