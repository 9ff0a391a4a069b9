import assert from "node:assert/strict";
import { test } from "node:test";
import { connection } from "../assets/js/api/retry.js";
import { changeMatch } from "../assets/js/api/routes.js";
import { networkGoes, pass, requests, screenSignal, settle } from "./browser.js";

const skip = (signal = screenSignal()) => changeMatch("m", "skips", { body: {}, key: "k", signal });

test("a failed request is repeated under its key, after waits that double up to four seconds", async () => {
  const answer = skip();
  for (const [i, wait] of [250, 500, 1000, 2000, 4000, 4000].entries()) {
    requests[i].fail();
    await pass(wait - 1);
    assert.equal(requests.length, i + 1);
    assert.equal(connection.lost, true);
    await pass(1);
    assert.equal(requests[i + 1].headers.get("Idempotency-Key"), "k");
  }
  requests.at(-1).answer({ done: true });
  assert.deepEqual(await answer, { done: true });
  assert.equal(connection.lost, false);
});

for (const status of [408, 429, 500, 503]) {
  test(`an answer of ${status} is repeated no sooner than its Retry-After`, async () => {
    const answer = skip();
    requests[0].answer({}, { status, headers: { "Retry-After": "7" } });
    await pass(6999);
    assert.equal(requests.length, 1);
    await pass(1);
    requests[1].answer("done");
    assert.equal(await answer, "done");
  });
}

test("a refusal is not repeated", async () => {
  const answer = skip();
  requests[0].answer({ code: "not_your_turn", detail: "Wait." }, { status: 409 });
  await assert.rejects(answer, { code: "not_your_turn", message: "Wait." });
  assert.equal(connection.lost, false);
});

test("a wait ends when the network comes back", async () => {
  const answer = skip();
  requests[0].fail();
  await settle();
  await networkGoes("online");
  requests[1].answer("done");
  assert.equal(await answer, "done");
});

test("a request that is unanswered when the network comes back is repeated", async () => {
  const answer = skip();
  await networkGoes("online");
  await pass(250);
  requests[1].answer("done");
  assert.equal(await answer, "done");
});

test("leaving the screen ends the repeats", async () => {
  const screen = new AbortController();
  const answer = skip(screen.signal);
  requests[0].fail();
  await settle();
  screen.abort();
  await assert.rejects(answer, { name: "AbortError" });
  assert.equal(connection.lost, false);
});
