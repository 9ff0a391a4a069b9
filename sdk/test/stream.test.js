import assert from "node:assert/strict";
import { test } from "node:test";
import { count, happen, last, later, newDuel, openMatch, pass, requests, setHidden, settle, update } from "./fakes.js";

/** The first stream must have been given up for one that resumes it, and whose news is passed on. */
async function assertReplaced(seen) {
  assert.equal(requests[0].signal.aborted, true);
  assert.equal(last().line, "GET /v1/matches/m/stream?after=1");
  await last().openStream().send(update(1, 3));
  assert.deepEqual(seen, ["1 #1", "3 #2 #3"]);
}

test("a message may arrive in pieces, among comments", async () => {
  const { stream, seen } = await openMatch();
  const text = `: hello\n\ndata: ${JSON.stringify(update(1, 2))}\n\n`;
  await stream.write(text.slice(0, 30));
  await stream.write(text.slice(30));
  assert.deepEqual(seen, ["1 #1", "2 #2"]);
});

test("a state is shown only with its whole log, and is the same object until it changes", async () => {
  const { match, stream, seen } = await openMatch();
  const first = match.state;
  await stream.send({ ...update(1, 5), events: update(1, 3).events });
  assert.equal(match.state, first);
  await stream.send(update(3, 5), update(5, 5));
  await stream.send(update(5, 5, { players: [{ name: "Former player" }] }));
  assert.deepEqual(seen, ["1 #1", "5 #2 #3 #4 #5", "5"]);
});

test("a stream that closes is resumed", async () => {
  const { duel, stream, seen } = await openMatch();
  stream.close();
  await pass(250);
  assert.equal(duel.status, "reconnecting");
  await assertReplaced(seen);
  assert.equal(duel.status, "online");
});

test("a match whose version has gone down is read again, and passed on with no events", async () => {
  const { match, stream, seen } = await openMatch();
  await stream.send(update(1, 5));
  stream.close();
  await pass(250);
  await last().openStream().send(update(3, 3));
  assert.equal(last().line, "GET /v1/matches/m/stream?after=0");
  await last().openStream().send(update(0, 3), update(3, 4));
  assert.deepEqual([seen.slice(2), match.events.length], [["3", "4 #4"], 4]);
});

for (const type of ["online", "visibilitychange"]) {
  test(`a dead stream is replaced at the event ${type}`, async () => {
    const { seen } = await openMatch();
    await happen(type);
    await assertReplaced(seen);
  });
}

test("a dead stream is replaced a second after a deadline passes", async () => {
  const { match, seen } = await openMatch({ rules: { turn_seconds: 5 }, deadline: new Date(5000).toISOString() });
  await pass(1500);
  assert.equal(match.msLeft(), 3500);
  await pass(4499);
  assert.deepEqual([requests.length, match.msLeft()], [1, 0]);
  await pass(1);
  await assertReplaced(seen);
});

test("nine seconds of silence, which a comment breaks, show as reconnecting", async () => {
  const { duel, stream, seen } = await openMatch();
  await pass(6000);
  await stream.send();
  await pass(8999);
  assert.equal(duel.status, "online");
  await pass(1);
  assert.equal(duel.status, "reconnecting");
  await pass(250);
  await assertReplaced(seen);
});

test("a hidden tab closes its stream, and looks in every five seconds", async () => {
  const { seen } = await openMatch();
  await setHidden(true);
  await requests[1].openStream().send(update(1, 1));
  assert.equal(requests[1].signal.aborted, true);
  await pass(4999);
  assert.equal(requests.length, 2);
  await pass(1);
  await assertReplaced(seen);
});

test("offline, a clocked turn retries within every second", async () => {
  const { seen } = await openMatch({ rules: { turn_seconds: 86_400 } });
  await happen("offline");
  for (let attempt = 1; attempt <= 6; attempt++) {
    await requests[attempt].fail();
    await pass(1000);
    assert.equal(requests.length, attempt + 2);
  }
  await assertReplaced(seen);
});

test("the stream ends with its last subscriber, and a later one gets the whole log once", async () => {
  const { match, stop } = await openMatch();
  stop();
  const stopAgain = match.subscribe(() => {});
  await settle();
  assert.equal(requests[0].signal.aborted, false);
  stopAgain();
  await settle();
  assert.equal(requests[0].signal.aborted, true);

  const numbers = [];
  match.subscribe((_, events) => numbers.push(...events.map(({ seq }) => seq)));
  await settle();
  await last("GET /v1/matches/m/stream?after=1").openStream().send(update(1, 3));
  assert.deepEqual(numbers, [1, 2, 3]);
});

test("with no subscriber a match is kept current until it has finished", async () => {
  const creating = newDuel().createMatch({ players: ["Ada"] });
  await settle();
  await last("POST /v1/matches").answer(update(0, 2));
  const match = await creating;
  await settle();
  await last("GET /v1/matches/m/stream?after=2")
    .openStream()
    .send(update(2, 3, { status: "finished" }));
  assert.deepEqual([match.state.version, last().signal.aborted], [3, true]);
});

test("a deletion is reported, and a match that is not there cannot be opened", async () => {
  const { duel, match, stream } = await openMatch();
  const codes = [];
  match.subscribe(
    () => {},
    ({ code }) => codes.push(code),
  );
  stream.close();
  await pass(250);
  await last().refuse(404, "not_found");
  assert.deepEqual([codes, match.error.code, duel.status], [["not_found"], "not_found", "online"]);

  const opening = later(duel.match("gone"));
  await settle();
  await last().refuse(404, "not_found");
  await assert.rejects(opening, { code: "not_found" });
});

test("a room is read again with the number of leaders that is set", async () => {
  const opening = newDuel().room("r", { leaders: 3 });
  await settle();
  await last("GET /v1/rooms/r/stream?leaders=3")
    .openStream()
    .send({ room: { members: [1] } });
  const room = await opening;
  room.leaders = null;
  await settle();
  assert.equal(last().line, "GET /v1/rooms/r/stream");
  await last()
    .openStream()
    .send({ room: { members: [1, 2] } });
  assert.deepEqual(room.state.members, [1, 2]);
});

test("an inbox learns what finished or was deleted while its connection was lost, and repeats nothing", async () => {
  const news = (id, fields) => ({ match: update(0, 1, { id, ...fields }).match, deleted_id: null });
  const duel = newDuel();
  const opening = [duel.inbox(), duel.inbox()];
  await settle();
  const stream = last().openStream();
  await stream.send(news("a"), news("b"), news("c"));
  const inbox = await opening[0];
  const heard = [];
  inbox.subscribe((_, all) =>
    heard.push(...all.map(({ match, deleted_id }) => deleted_id ?? `${match.id} ${match.status}`)),
  );
  assert.equal(count("GET /v1/me/stream"), 1);

  stream.close();
  await pass(250);
  await last().openStream().send(news("a"));
  await pass(1000);
  await last("GET /v1/matches/b").answer(news("b", { status: "finished" }).match);
  await last("GET /v1/matches/c").refuse(404, "not_found");
  assert.deepEqual(heard, ["a active", "b active", "c active", "b finished", "c"]);
  assert.deepEqual(inbox.state, [news("a").match]);
});
