import assert from "node:assert/strict";
import { test } from "node:test";
import "./english.js";
import { normalizeCode, readCode } from "../assets/js/match/code.js";

test("a code is read as people type and paste it", () => {
  for (const text of [
    "7r6-hbz",
    "７Ｒ６ＨＢＺ",
    "７ｒ６ーｈｂｚ",
    "Code: 7R6HBZ",
    "code 7R6 HBZ",
    "Join code: 7 R 6 H B Z",
    "コード：７Ｒ６ＨＢＺ",
    "The code is 7R6HBZ, please hurry :)",
    "7R6HBZ is the code",
    "Please use “7R6HBZ” before 10:30",
    "Join me at https://duel.example/#/join/7R6HBZ.",
  ]) {
    assert.equal(readCode(text), "7R6HBZ", text);
  }
});

test("a room's code, and an older one with vowels, are read too", () => {
  assert.equal(readCode("Room code: 7R6HBZ2"), "7R6HBZ2");
  assert.equal(readCode("Code: 7AE-HBY"), "7AEHBY");
});

test("a label is never taken for part of a code", () => {
  for (const text of ["Code: 7R6", "Code:", "please join us"]) assert.throws(() => readCode(text), /six letters/, text);
});

test("a code in an address may be full-width", () => {
  assert.equal(normalizeCode(encodeURIComponent("７Ｒ６ ＨＢＺ").toLowerCase()), "7R6HBZ");
  assert.equal(normalizeCode("7r6hbz%"), "7R6HBZ");
});
