import assert from "node:assert/strict";
import { test } from "node:test";
import { connection } from "../assets/js/api/retry.js";
import { Session } from "../assets/js/match/session.js";
import { networkGoes, pass, requests, screenSignal, setHidden, settle } from "./browser.js";

/** The update that brings a match to a version, with the events that follow an earlier one. */
function update(after, version, fields = {}) {
  const events = Array.from({ length: version - after }, (_, i) => ({ seq: after + i + 1, type: "move" }));
  const match = { version, status: "active", your_seats: [0], deadline: null, rules: { turn_seconds: 0 }, ...fields };
  return { events, match };
}

/** Follows a match up to its first version. */
async function follow(fields) {
  const shown = [];
  const session = new Session("m", screenSignal(), ({ match }) => shown.push(match.version));
  session.follow().catch((error) => assert.equal(error.name, "AbortError"));
  await settle();
  const stream = requests.at(-1).openStream();
  await stream.send(update(0, 1, fields));
  return { session, stream, shown };
}

/** The first stream must have been given up for one that resumes it, and whose news is shown. */
async function assertReplaced(shown) {
  assert.equal(requests[0].signal.aborted, true);
  assert.equal(requests.at(-1).url, "v1/matches/m/stream?after=1");
  await requests.at(-1).openStream().send(update(1, 3));
  assert.equal(shown.at(-1), 3);
}

test("a message may arrive in pieces, among comments", async () => {
  const { stream, shown } = await follow();
  const text = `: hello\n\ndata: ${JSON.stringify(update(1, 2))}\n\n`;
  await stream.write(text.slice(0, 30));
  await stream.write(text.slice(30));
  assert.deepEqual(shown, [1, 2]);
});

test("a stream that closes is resumed", async () => {
  const { stream, shown } = await follow();
  stream.close();
  await pass(250);
  assert.equal(connection.lost, true);
  await assertReplaced(shown);
  assert.equal(connection.lost, false);
});

test("a match whose version has gone down is read again from its first event", async () => {
  const { session, stream, shown } = await follow();
  await stream.send(update(1, 5));
  stream.close();
  await pass(250);
  await requests.at(-1).openStream().send(update(3, 3));
  assert.equal(requests.at(-1).url, "v1/matches/m/stream?after=0");
  await requests.at(-1).openStream().send(update(0, 3));
  assert.deepEqual([shown, session.state.events.length], [[1, 5, 3], 3]);
});

for (const [what, comeBack] of [
  ["network", () => networkGoes("online")],
  ["tab", () => setHidden(false)],
]) {
  test(`a dead stream is replaced when the ${what} comes back`, async () => {
    const { shown } = await follow();
    await comeBack();
    await assertReplaced(shown);
  });
}

test("a dead stream is replaced a second after a deadline passes", async () => {
  const { shown } = await follow({ rules: { turn_seconds: 5 }, deadline: new Date(Date.now() + 5000).toISOString() });
  await pass(5999);
  assert.equal(requests.length, 1);
  await pass(1);
  await assertReplaced(shown);
});

test("a dead stream is replaced when an answer is ahead of it", async () => {
  const { session, shown } = await follow();
  const sent = session.send("skips");
  await settle();
  requests[1].answer(update(2, 3));
  await pass(1000);
  assert.equal(session.sending, true);
  await assertReplaced(shown);
  assert.equal(await sent, true);
});

test("a stream is replaced after 35 seconds of silence, which a comment breaks", async () => {
  const { stream, shown } = await follow();
  await pass(30_000);
  await stream.write(":\n\n");
  await pass(34_999);
  assert.equal(requests[0].signal.aborted, false);
  await pass(1);
  await pass(250);
  await assertReplaced(shown);
});

test("a hidden tab closes its stream, and looks in every five seconds", async () => {
  const { shown } = await follow();
  await setHidden(true);
  await requests[1].openStream().send(update(1, 1));
  assert.equal(requests[1].signal.aborted, true);
  await pass(4999);
  assert.equal(requests.length, 2);
  await pass(1);
  await assertReplaced(shown);
});

test("offline, a clocked turn retries within every second", async () => {
  const { shown } = await follow({ rules: { turn_seconds: 86_400 } });
  await networkGoes("offline");
  for (let attempt = 1; attempt <= 6; attempt++) {
    requests[attempt].fail();
    await pass(1000);
    assert.equal(requests.length, attempt + 2);
  }
  await assertReplaced(shown);
});

test("an unanswered command is sent again at the next visit, under its key", async () => {
  const screen = new AbortController();
  const lost = new Session("m", screen.signal, () => {}).send("expressions", { expression: "5+1" });
  await settle();
  screen.abort();
  await assert.rejects(lost, { name: "AbortError" });

  const { session } = await follow();
  const resumed = session.resume();
  await settle();
  const [first, , again] = requests;
  assert.deepEqual([again.url, again.body], ["v1/matches/m/expressions", '{"expression":"5+1"}']);
  assert.equal(again.headers.get("Idempotency-Key"), first.headers.get("Idempotency-Key"));
  again.answer(update(1, 2));
  await resumed;
  assert.equal(localStorage.size, 0);
});
