import assert from "node:assert/strict";
import { test } from "node:test";
import { count, last, later, newDuel, pass, setHidden, settle, update } from "./fakes.js";

const [RENEW, GIVE_BACK] = ["PUT /v1/queue", "DELETE /v1/queue"];
const WAITING = { status: "waiting", match: null };
const PAIRED = { status: "paired", match: update(0, 1, { kind: "rated" }).match };

async function queue(duel = newDuel()) {
  const search = new AbortController();
  const found = later(duel.queue({ signal: search.signal }));
  await settle();
  return { duel, found, leave: () => search.abort() ?? settle() };
}

async function assertFound(found) {
  await last("GET /v1/matches/m/stream").openStream().send(update(0, 1));
  assert.equal((await found).id, "m");
}

test("a ticket is renewed every three seconds, and at once when the token's stream has a match", async () => {
  const { found } = await queue();
  await last(RENEW).answer(WAITING);
  await pass(2999);
  assert.equal(count(RENEW), 1);
  await pass(1);
  await last(RENEW).answer(WAITING);
  await last("GET /v1/me/stream").openStream().send({ match: PAIRED.match });
  assert.equal(count(RENEW), 3);
  await last(RENEW).answer(PAIRED);
  await assertFound(found);
  assert.deepEqual([count(GIVE_BACK), last("GET /v1/me/stream").signal.aborted], [0, true]);
});

test("leaving gives the ticket back, but never before a renewal has ended or after the next search has begun", async () => {
  const { duel, found, leave } = await queue();
  await leave();
  assert.equal(count(GIVE_BACK), 0);
  await last(RENEW).answer(WAITING);
  await queue(duel);
  assert.equal(count(RENEW), 1);
  await last(GIVE_BACK).answer({ status: "left", match: null });
  await assert.rejects(found, { name: "AbortError" });
  assert.equal(count(RENEW), 2);
});

test("leaving too late still gives the match", async () => {
  const { found, leave } = await queue();
  await last(RENEW).answer(WAITING);
  await leave();
  await last(GIVE_BACK).answer(PAIRED);
  await assertFound(found);
});

test("a hidden tab holds no ticket, and takes one when it is shown", async () => {
  await queue();
  await last(RENEW).answer(WAITING);
  await setHidden(true);
  assert.equal(last(GIVE_BACK).keepalive, true);
  await last(GIVE_BACK).answer({ status: "left", match: null });
  await pass(7000);
  assert.equal(count(RENEW), 1);
  await setHidden(false);
  assert.equal(count(RENEW), 2);
});

test("a lost renewal is repeated, and a refused one ends the search", async () => {
  const { found } = await queue();
  await pass(5250);
  assert.equal(count(RENEW), 2);
  await last(RENEW).refuse(409, "no_user");
  await assert.rejects(found, { code: "no_user" });
});

test("closing gives the ticket back", async () => {
  const { duel, found } = await queue();
  await last(RENEW).answer(WAITING);
  duel.close();
  await settle();
  await last(GIVE_BACK).answer({ status: "left", match: null });
  await assert.rejects(found, { name: "AbortError" });
});
