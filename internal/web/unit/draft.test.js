import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../assets/js/match/draft.js";
import { pass } from "./browser.js";

function begin(matchId = "m") {
  const draft = new Draft(matchId, () => {});
  draft.begin("turn 1");
  return draft;
}

function type(draft, text) {
  draft.input.value += text;
  draft.input.dispatchEvent(new Event("input"));
}

test("a draft is restored with its turn, and only in its match", () => {
  type(begin(), "5+2");
  const restored = new Draft("m", () => {});
  assert.deepEqual([restored.turn, restored.text], ["turn 1", "5+2"]);
  assert.equal(new Draft("other", () => {}).text, "");
});

test("a new turn forgets the saved draft", () => {
  const draft = begin();
  type(draft, "5+2");
  draft.begin("turn 2");
  assert.equal(new Draft("m", () => {}).text, "");
});

test("after a turn is taken away, keys are dropped until they stop for 1.5 seconds", async () => {
  const draft = begin();
  draft.cutOff(true);
  for (const key of "-1*") {
    await pass(1499);
    type(draft, key);
    assert.equal(draft.text, "");
  }
  await pass(1500);
  type(draft, "7");
  assert.equal(draft.text, "7");
});

test("a player who was not typing is cut off for 0.6 seconds", async () => {
  const draft = begin();
  draft.cutOff(false);
  await pass(599);
  assert.equal(draft.isCutOff, true);
  await pass(1);
  assert.equal(draft.isCutOff, false);
});
