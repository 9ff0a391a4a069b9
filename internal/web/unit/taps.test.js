import assert from "node:assert/strict";
import { test } from "node:test";
import { ignoreTaps } from "../assets/js/ui/dom.js";
import { pass } from "./browser.js";

test("taps are ignored until 0.6 seconds after the last change", async () => {
  const classes = new Set();
  const part = { classList: { add: (name) => classes.add(name), remove: (name) => classes.delete(name) } };
  ignoreTaps(part);
  await pass(300);
  ignoreTaps(part);
  await pass(599);
  assert.deepEqual([...classes], ["ignoring-taps"]);
  await pass(1);
  assert.deepEqual([...classes], []);
});
