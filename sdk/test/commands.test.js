import assert from "node:assert/strict";
import { test } from "node:test";
import {
  count,
  FakeStorage,
  happen,
  last,
  later,
  newDuel,
  OTHER_TOKEN,
  openMatch,
  pass,
  requests,
  settle,
  TOKEN,
  update,
} from "./fakes.js";

const MOVE = "POST /v1/matches/m/expressions";

test("a move is guarded by the state at the call, and repeated under one key for as long as it takes", async () => {
  const { match, stream, seen } = await openMatch({ your_seats: [0, 2], turn_seat: 2 });
  const playing = match.play("5+1");
  await stream.send(update(1, 2));
  const first = last(MOVE);
  for (let attempt = 1; attempt <= 15; attempt++) {
    await last(MOVE).fail();
    await pass(750);
    await stream.send();
    assert.equal(count(MOVE), attempt + 1);
  }
  assert.deepEqual([last(MOVE).key, last(MOVE).json], [first.key, { game: 1, round: 1, seat: 2, expression: "5+1" }]);
  await last(MOVE).answer({ ...update(2, 3), move: { verdict: "correct" } });
  assert.deepEqual(await playing, { verdict: "correct" });
  await stream.send(update(2, 3));
  assert.deepEqual(seen, ["1 #1", "2 #2", "3 #3"]);
});

test("a late answer does not put the state back", async () => {
  const { match, stream, seen } = await openMatch();
  const skipping = match.skip();
  await stream.send(update(1, 4));
  await last("POST").answer(update(1, 2));
  await skipping;
  assert.deepEqual([match.state.version, seen], [4, ["1 #1", "4 #2 #3 #4"]]);
});

test("an answer that is ahead of the stream is filled in from the log, and the stream is replaced", async () => {
  const { match, seen } = await openMatch();
  const skipping = match.skip();
  await settle();
  await last("POST").answer(update(2, 3));
  await last("GET /v1/matches/m/events?after=1").answer({ events: update(1, 4).events });
  await skipping;
  assert.deepEqual(seen, ["1 #1", "3 #2 #3"]);
  await pass(1000);
  assert.equal(requests[0].signal.aborted, true);
  await last("GET /v1/matches/m/stream?after=4").openStream().send(update(4, 4));
  assert.equal(seen.at(-1), "4 #4");
});

test("when a move is refused as too late, the state already shows why", async () => {
  const { duel, match } = await openMatch();
  const playing = later(match.play("5+1"));
  await settle();
  await last(MOVE).refuse(409, "stale_round");
  await last("GET /v1/matches/m").answer(update(1, 2).match);
  await last("GET /v1/matches/m/events").answer({ events: update(1, 2).events });
  await assert.rejects(playing, { code: "stale_round" });
  assert.deepEqual([match.state.version, duel.unanswered], [2, []]);
});

test("a move outlasts its match's closing, and a resignation waits for it", async () => {
  const { match } = await openMatch();
  const commands = [match.play("5+1"), match.resign()];
  match.close();
  await settle();
  await last(MOVE).fail();
  await happen("online");
  assert.deepEqual([count(MOVE), count("POST")], [2, 2]);
  await last(MOVE).answer(update(1, 2));
  assert.deepEqual(last("POST /v1/matches/m/resignations").json, { status: "active" });
  await last("POST").answer(update(2, 3));
  await Promise.all(commands);
});

test("a cancel is guarded, is not stored, and gives up after ten seconds", async () => {
  const storage = new FakeStorage();
  const { match } = await openMatch({ status: "waiting" }, newDuel({ token: TOKEN, storage }));
  const cancelling = later(match.cancel());
  await settle();
  assert.deepEqual([last("POST /v1/matches/m/cancel").json, storage.size], [{ status: "waiting" }, 0]);
  await pass(10_000);
  await assert.rejects(cancelling, { code: "unreachable" });
});

async function leaveUnanswered(storage) {
  const { duel, match } = await openMatch({}, newDuel({ token: TOKEN, storage }));
  const playing = later(match.play("5+1"));
  await settle();
  duel.close();
  await assert.rejects(playing, { name: "AbortError" });
  return last(MOVE);
}

test("an unanswered move is sent again after a reload, with no match open", async () => {
  const storage = new FakeStorage();
  const first = await leaveUnanswered(storage);
  assert.equal([...storage.values()].join().includes(TOKEN), false);
  const duel = newDuel({ token: TOKEN, storage });
  await settle();
  assert.deepEqual([count(MOVE), last().key, last().json], [2, first.key, first.json]);
  const [{ matchId, answer }] = duel.unanswered;
  await last().answer(update(1, 2));
  assert.deepEqual([matchId, (await answer).match.version, storage.size], ["m", 2, 0]);
});

test("stored commands are dropped when the token changes", async () => {
  const storage = new FakeStorage();
  await leaveUnanswered(storage);
  newDuel({ token: OTHER_TOKEN, storage });
  await settle();
  assert.deepEqual([count(MOVE), storage.size], [1, 0]);
});

test("a storage that is damaged or refuses does not stop a move", async () => {
  const refuse = () => assert.fail("blocked");
  const damaged = new FakeStorage([["digitduel:commands", "[null, 7"]]);
  for (const storage of [damaged, { getItem: refuse, setItem: refuse, removeItem: refuse }]) {
    const { match } = await openMatch({}, newDuel({ token: TOKEN, storage }));
    const playing = match.play("5+1");
    await settle();
    await last(MOVE).answer({ ...update(1, 2), move: "made" });
    assert.equal(await playing, "made");
  }
});
