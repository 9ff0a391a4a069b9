import assert from "node:assert/strict";
import { test } from "node:test";
import "./english.js";
import { canMakeATarget, caveats } from "../assets/js/match/caveats.js";

const USUAL = { starting_hand_size: 4, penalty_digits: 2, target_min: 1, target_max: 9, operators: "+-*/" };

/** Every value of at most so many digits, by all bracketings and with division. */
function allValues(most, operators) {
  const bySize = [[], [1, 2, 3, 4, 5, 6, 7, 8, 9]];
  const combine = (a, b) => (operators === "+-" ? [a + b, a - b] : [a + b, a - b, a * b, a / b]);
  for (let size = 2; size <= most; size++) {
    const values = bySize.flatMap((left, i) => left.flatMap((a) => bySize[size - i].flatMap((b) => combine(a, b))));
    bySize.push([...new Set(values)]);
  }
  return bySize.flat();
}

test("a target is called impossible only if no expression makes it", () => {
  for (const operators of ["+-", "+-*/"]) {
    for (const starting_hand_size of [1, 2, 3, 4]) {
      const values = allValues(starting_hand_size, operators);
      for (let target = 1; target <= 99; target++) {
        const rules = { starting_hand_size, operators, target_min: target, target_max: target };
        const made = values.some((value) => Math.abs(Math.abs(value) - target) < 1e-9);
        assert.equal(canMakeATarget(rules), made, JSON.stringify(rules));
      }
    }
  }
});

test("options that would surprise get a word, and others none", () => {
  const large = { target_min: 10, target_max: 20 };
  for (const [rules, bots, want] of [
    [{}, [], /^$/],
    [large, [], /^$/],
    [{ penalty_digits: 0 }, [], /^$/],
    [{ ...large, starting_hand_size: 1 }, [], /begins with a penalty/],
    [{ ...large, starting_hand_size: 1, penalty_digits: 0 }, [], /No move could ever be right/],
    [{ ...large, penalty_digits: 0 }, [], /stuck/],
    [{}, [null, "hard"], /before your first turn/],
    [{ starting_hand_size: 3 }, ["medium"], /before your first turn/],
    [{}, ["medium"], /^$/],
    [{ finish_round: true }, ["hard"], /^$/],
    [{ race: true }, ["hard"], /^$/],
  ]) {
    assert.match(caveats({ ...USUAL, ...rules }, bots).join(" "), want, JSON.stringify([rules, bots]));
  }
});
