import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

test("every user-select has the prefixed form that Safari needs", () => {
  const folder = new URL("../assets/css/", import.meta.url);
  const styles = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const values = (pattern) => [...styles.join("\n").matchAll(pattern)].map((match) => match[1]);
  assert.deepEqual(values(/-webkit-user-select: (\w+)/g), values(/\suser-select: (\w+)/g));
});
