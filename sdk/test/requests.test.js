import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, Duel, unwrap } from "../src/index.js";
import { FakeStorage, happen, last, later, newDuel, OTHER_TOKEN, pass, requests, settle, TOKEN } from "./fakes.js";

async function read(duel, options) {
  const answer = later(duel.api.GET("/v1/me", options).then(unwrap));
  await settle();
  return { answer };
}

async function change(duel, options) {
  const answer = later(duel.api.PUT("/v1/me", { body: { name: "Ada" }, ...options }).then(unwrap));
  await settle();
  return { answer };
}

test("a read is repeated after waits that double up to four seconds, and the status says so", async () => {
  const duel = newDuel();
  const statuses = [];
  duel.subscribe((status) => statuses.push(status));
  const { answer } = await read(duel);
  for (const [i, wait] of [250, 500, 1000, 2000, 4000, 4000].entries()) {
    await requests[i].fail();
    await pass(wait - 1);
    assert.equal(requests.length, i + 1);
    await pass(1);
  }
  await last().answer("done");
  assert.equal(await answer, "done");
  assert.deepEqual(statuses, ["online", "reconnecting", "online"]);
});

for (const status of [408, 429, 500, 503]) {
  test(`a change that gets a ${status} is repeated under its key, no sooner than its Retry-After`, async () => {
    const { answer } = await change(newDuel());
    await requests[0].refuse(status, "unavailable", { "Retry-After": "7" });
    await pass(6999);
    assert.equal(requests.length, 1);
    await pass(1);
    assert.match(requests[0].key, /\d/);
    assert.deepEqual([requests[1].key, requests[1].json], [requests[0].key, { name: "Ada" }]);
    await requests[1].answer("done");
    assert.equal(await answer, "done");
  });
}

test("a refusal is not repeated, and has its code", async () => {
  const duel = newDuel();
  const { answer } = await change(duel);
  await last().refuse(409, "name_taken");
  await assert.rejects(answer, { name: "ApiError", status: 409, code: "name_taken", message: "It is name_taken." });
  assert.deepEqual([duel.status, requests.length], ["online", 1]);
});

test("an error has the server's reason and arguments, or else the library's", async () => {
  const duel = newDuel();
  const full = { code: "room_closed", reason: "room_full", arguments: { max: 200 } };
  for (const [body, want] of [
    [full, full],
    [{ code: "room_closed" }, { reason: null, arguments: {} }],
    ["a proxy's page", { reason: "bad_answer", arguments: { status: 409 } }],
  ]) {
    const { answer } = await change(duel);
    await last().answer(body, { status: 409 });
    await assert.rejects(answer, want);
  }
});

test("a change is given up after ten seconds, and never sent later", async () => {
  const duel = newDuel();
  const { answer } = await change(duel);
  await pass(9999);
  assert.equal(last().signal.aborted, false);
  await pass(1);
  await assert.rejects(answer, { code: "unreachable", status: 0, reason: "unreachable", arguments: {} });
  const sent = requests.length;
  await happen("online");
  await pass(5000);
  assert.deepEqual([requests.length, last().signal.aborted, duel.status], [sent, true, "online"]);
});

test("a change that would have to wait longer than that gets the server's own reason at once", async () => {
  const { answer } = await change(newDuel());
  await last().refuse(429, "rate_limited", { "Retry-After": "40" });
  await assert.rejects(answer, { code: "rate_limited" });
});

test("a call with once is not repeated, and leaves the status alone", async () => {
  const duel = newDuel();
  const { answer } = await change(duel, { once: true });
  await last().fail();
  await assert.rejects(answer, TypeError);
  assert.equal(duel.status, "online");
});

test("a wait ends when the network comes back", async () => {
  await read(newDuel());
  await last().fail();
  await happen("online");
  assert.equal(requests.length, 2);
});

test("a request that is unanswered when the network comes back is repeated", async () => {
  await read(newDuel());
  await happen("online");
  await pass(250);
  assert.deepEqual([requests[0].signal.aborted, requests.length], [true, 2]);
});

test("a signal, or closing, ends the repeats", async () => {
  const [duel, screen] = [newDuel(), new AbortController()];
  for (const [options, end] of [
    [{ signal: screen.signal }, () => screen.abort()],
    [{}, () => duel.close()],
  ]) {
    const { answer } = await read(duel, options);
    await last().fail();
    end();
    await assert.rejects(answer, { name: "AbortError" });
    assert.equal(duel.status, "online");
  }
});

test("a token's function is asked again after a 401, once for requests that fail together", async () => {
  const tokens = [TOKEN, OTHER_TOKEN];
  const duel = await connect("http://duel.test", { token: async () => tokens.shift() });
  const [first, second] = [await read(duel), await read(duel)];
  await Promise.all(requests.map((request) => request.refuse(401, "unauthorized")));
  assert.equal(requests[3].headers.get("Authorization"), `Bearer ${OTHER_TOKEN}`);
  await requests[2].answer("done");
  await requests[3].refuse(401, "unauthorized");
  assert.equal(await first.answer, "done");
  await assert.rejects(second.answer, { code: "unauthorized" });
  assert.equal(duel.token, OTHER_TOKEN);
});

test("a connection says once that its own token has ended, and not that another has", async () => {
  const duel = await connect("http://duel.test", { token: TOKEN });
  const told = [];
  duel.subscribe(() => told.push(duel.signedOut));
  for (const headers of [{ Authorization: `Bearer ${OTHER_TOKEN}` }, {}, {}]) {
    const answer = duel.api.GET("/v1/me", { headers });
    await settle();
    await requests.at(-1).refuse(401, "unauthorized");
    assert.equal((await answer).error.code, "unauthorized");
    assert.equal(duel.signedOut, !headers.Authorization);
  }
  assert.deepEqual(told, [false, true]);
});

test("a token that was taken is kept in the storage, and one that was given is not", async () => {
  const storage = new FakeStorage();
  await connect("http://duel.test", { storage, token: ` ${OTHER_TOKEN}\n` });
  assert.equal(storage.size, 0);
  const connecting = connect("http://duel.test/duel", { storage });
  await settle();
  await last("POST /duel/v1/tokens").answer({ token: TOKEN });
  assert.equal((await connecting).token, TOKEN);
  assert.equal((await connect("http://duel.test", { storage })).token, TOKEN);
  assert.equal(requests.length, 1);
});

test("two tabs that take a token at once end with the same one", async () => {
  const storage = new FakeStorage();
  const tabs = [connect("http://duel.test", { storage }), connect("http://duel.test", { storage })];
  await settle();
  await requests[0].answer({ token: TOKEN });
  await requests[1].answer({ token: OTHER_TOKEN });
  assert.deepEqual([(await tabs[0]).token, (await tabs[1]).token], [TOKEN, TOKEN]);
});

test("a bad address or token is named", () => {
  assert.throws(() => new Duel("localhost:8080"), /must start with http/);
  assert.throws(() => new Duel("http://duel.test", { token: "secret" }), /starts with dd_/);
});

test("the clock follows the server's, and a right one is left alone", async () => {
  const duel = newDuel();
  const answerAt = async (time) => {
    await read(duel);
    await last().answer(null, { headers: { Date: new Date(time).toUTCString() } });
  };
  await pass(700);
  await answerAt(Date.now());
  assert.equal(duel.now(), Date.now());
  for (let i = 0; i < 10; i++) {
    await pass(100);
    await answerAt(Date.now() + 3_600_000);
  }
  assert.equal(duel.now(), Date.now() + 3_600_000);
});
