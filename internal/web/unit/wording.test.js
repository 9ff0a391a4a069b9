import assert from "node:assert/strict";
import { test } from "node:test";
import { listOf } from "../assets/js/language/format.js";
import { isolate } from "../assets/js/language/text.js";
import { isLoopback } from "../assets/js/match/invitation.js";
import { departures, expiredSkipCards, whyMatchEnded } from "../assets/js/match/reasons.js";
import { seatWarning } from "../assets/js/match/warnings.js";
import { struggle } from "../assets/js/room/struggles.js";
import { ordinal } from "../assets/js/room/words.js";
import { plainText } from "../assets/js/ui/dom.js";
import { moveEffect, narrate, outcome } from "../assets/js/ui/words.js";
import { speak } from "./english.js";

/** A match between Alan, who is the viewer, and Betty. */
function table(fields, alan, betty) {
  const players = [
    { seat: 0, name: "Alan", ...alan },
    { seat: 1, name: "Betty", ...betty },
  ];
  return { kind: "casual", rules: {}, winners: [], order: [0, 1], your_seats: [0], players, ...fields };
}

test("only this machine's own names get the warning about an invitation", () => {
  for (const name of ["localhost", "127.0.0.2", "[::1]"]) assert.equal(isLoopback(name), true, name);
  for (const name of ["192.168.1.127", "localhost.example.com"]) assert.equal(isLoopback(name), false, name);
});

test("a match that expired says why", () => {
  const expired = (fields, timeouts) =>
    plainText(whyMatchEnded(table({ finish_reason: "expired", ...fields }, { timeouts }, { timeouts })));
  assert.equal(expired({ order: [] }, 0), "It did not start within 24 hours.");
  assert.equal(expired({}, 0), "Nobody moved for 30 days.");
  assert.equal(expired({}, 3), "Alan and Betty ran out of time three turns in a row.");
  assert.equal(expired({ kind: "rated" }, 2), "Alan and Betty ran out of time two turns in a row.");
});

test("only someone who chose to leave is said to have resigned", () => {
  for (const [kind, reason, want] of [
    ["room", "resigned", "Betty resigned."],
    ["room", "removed", "The host removed Betty."],
    ["rated", "removed", "The server’s operator removed Betty."],
    ["rated", "timed_out", "Betty ran out of time two turns in a row."],
  ]) {
    const match = table({ kind }, {}, { resigned: true, resign_reason: reason });
    assert.equal(plainText(narrate({ type: "player_resigned", seat: 1 }, match)), want);
    assert.deepEqual(departures(match, "resigned", "removed", "timed_out").map(plainText), [want]);
  }
});

test("a player is warned before the timeout that would end the match", () => {
  for (const [kind, own, other, want] of [
    ["rated", 0, 1, null],
    ["rated", 1, 0, "If your time runs out again, you forfeit the match."],
    ["room", 1, 0, "If your time runs out again, you forfeit the match."],
    ["daily", 1, 0, "If your time runs out again, your attempt is over."],
    ["casual", 5, 1, null],
    ["casual", 2, 2, "If time keeps running out, the match expires."],
  ]) {
    const match = table({ kind, status: "active" }, { timeouts: own }, { timeouts: other });
    assert.equal(seatWarning({ match, events: [] }), want, `${kind} ${own} ${other}`);
    assert.equal(seatWarning({ match: { ...match, your_seats: [] }, events: [] }), null);
  }
});

test("a title keeps the isolates only of a name that may need them", () => {
  assert.equal(plainText(`${isolate("Alan")} v ${isolate("דנה")}`), "Alan v \u2068דנה\u2069");
});

test("the host is told why someone may need help, without the turns that had no play", () => {
  for (const [want, needs_help, counts] of [
    ["Right in 1 of 5 turns", true, { correct: 1, wrong: 3, skipped: 3, no_play: 2 }],
    ["Kept running out of time in their last match", true, { correct: 3, timed_out: 2 }],
    [null, false, { correct: 1, skipped: 9, no_play: 9 }],
  ]) {
    const moves = { correct: 0, wrong: 0, skipped: 0, timed_out: 0, no_play: 0, ...counts };
    assert.equal(struggle({ needs_help, moves }), want);
  }
});

test("a place has the language's ordinal form", () => {
  assert.equal([1, 2, 3, 4, 11, 12, 21, 103].map(ordinal).join(" "), "1st 2nd 3rd 4th 11th 12th 21st 103rd");
});

test("a Spanish list joins a name that begins with I by e", (t) => {
  t.after(() => speak("en", "en-GB"));
  speak("es");
  assert.equal(listOf(["Ana", "Inés"]), `${isolate("Ana")} e ${isolate("Inés")}`);
});

test("one drawn digit does not read as a number of digits", () => {
  const move = { seat: 0, verdict: "skipped", hand_size: 3, drawn: [3] };
  assert.equal(plainText(moveEffect(move, table({}, { hand_size: 2 }))), "Drew the digit 3.");
});

test("Skip cards are spoken of only if there is a penalty", () => {
  for (const [penalty_digits, want] of [
    [1, "Your unspent Skip card has expired."],
    [0, null],
  ]) {
    const before = table({ rules: { penalty_digits } }, { has_skip_card: true });
    assert.equal(expiredSkipCards({ event: { type: "game_finished" }, before }), want);
  }
});

test("homework that was given up has not expired", () => {
  const homework = { ...table({ kind: "room", finish_reason: "resigned" }), players: [{ seat: 0, name: "Alan" }] };
  assert.equal(outcome(homework), "The match was given up");
});
