import assert from "node:assert/strict";
import { test } from "node:test";
import { isLoopback } from "../assets/js/match/invitation.js";
import { whyMatchEnded } from "../assets/js/match/reasons.js";
import { struggle } from "../assets/js/room/struggles.js";

test("only this machine's own names get the warning about an invitation", () => {
  for (const name of ["localhost", "127.0.0.2", "[::1]"]) assert.equal(isLoopback(name), true, name);
  for (const name of ["192.168.1.127", "localhost.example.com"]) assert.equal(isLoopback(name), false, name);
});

test("a match that expired in its lobby, or with no clock, says so", () => {
  const match = { finish_reason: "expired", winners: [], order: [0, 1] };
  const steps = [
    { event: { type: "move", at: "2026-01-01" } },
    { event: { type: "match_finished", at: "2026-01-31" } },
  ];
  assert.equal(whyMatchEnded({ ...match, order: [] }, steps), "It did not start within 24 hours.");
  assert.equal(whyMatchEnded(match, steps), "Nobody moved for 30 days.");
});

test("the host is told who may need help", () => {
  for (const [want, { wins = 0, losses = 0, ...moves }] of [
    ["Wrong in 3 of 5 moves", { correct: 1, wrong: 3, skipped: 1, wins: 1 }],
    ["Skipped in 3 of 3 moves", { skipped: 3 }],
    ["Out of time in 2 of 3 moves", { correct: 1, timed_out: 2 }],
    ["Lost 2 matches, and won none", { losses: 2 }],
    [null, { correct: 2, wrong: 2, wins: 1, losses: 5 }],
  ]) {
    const member = { moves: { correct: 0, wrong: 0, skipped: 0, timed_out: 0, ...moves }, wins, draws: 0, losses };
    assert.equal(struggle(member), want);
  }
});
