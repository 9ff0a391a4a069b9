/** @import { Match } from "contract" */
import { ApiError } from "digitduel";
import { isGone } from "../api/call.js";
import { getLobby, getMatch } from "../api/routes.js";
import { westernDigits } from "../language/digits.js";
import { isolate, t } from "../language/text.js";
import { beginVisit } from "../pupil/visit.js";
import { el, spoken } from "../ui/dom.js";
import { form, textOf } from "../ui/forms.js";
import { go, show } from "../ui/page.js";

const CODE = /^[A-Z0-9]{6}$/;

// The server draws codes without vowels, so no word of a message is taken for one.
const DRAWN_CODE = /^([^AEIOUY]{6,7}|[^AEIOUY]{10})$/;

/** @param {string} code */
export const isRoomCode = (code) => /^[A-Z0-9]{7}$/.test(code);

/** @param {string} code */
const isCardCode = (code) => /^[A-Z0-9]{10}$/.test(code);

/**
 * A box for a join code, a card's code or an invitation link. An unknown code stays in the box to be corrected.
 * @param {AbortSignal} signal
 * @param {string} value
 */
export function codeCard(signal, value = "") {
  /** @param {FormData} data */
  async function join(data) {
    const code = readCode(textOf(data, "code"));
    // A card's code is a secret, and so never goes into the address.
    if (isCardCode(code)) {
      return beginVisit(code, signal).catch((error) =>
        Promise.reject(isGone(error) ? new Error(unknownCode(code)) : error),
      );
    }
    if (!isRoomCode(code) && !(await findByCode(code, signal))) throw new Error(unknownCode(code));
    // Going to the present address would do nothing.
    if (location.hash === `#/join/${code}`) location.reload();
    else go(`/join/${code}`);
  }
  const input = el("input", {
    type: "text",
    name: "code",
    class: "code",
    dir: "ltr",
    value,
    required: true,
    placeholder: t("code-or-link"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const box = el("label", { class: "field" }, spoken(t("code-or-link")), input);
  const row = el("div", { class: "inline" }, box, el("button", { class: "button" }, t("join")));
  return el("section", { class: "card stack" }, el("h2", {}, t("join-with-code")), form(join, row));
}

/**
 * The match that has a code, or null. It may have started or ended.
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<Match | null>}
 */
export async function findByCode(code, signal) {
  if (!CODE.test(code)) return null;
  try {
    return await getLobby(code, signal);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    const id = error.problem?.match_id;
    return id ? getMatch(id, signal) : null;
  }
}

/** @param {string} code */
function unknownCode(code) {
  if (isCardCode(code)) return t("unknown-card");
  if (isRoomCode(code)) return t("unknown-room", { code: isolate(code) });
  return t("unknown-match", { code: isolate(code) });
}

/** @type {(signal: AbortSignal, code: string, reason?: string) => void} */
export function showWrongCode(signal, code, reason = unknownCode(code)) {
  const why = el("div", { class: "felt stack centred" }, el("h1", {}, t("check-code")), el("p", {}, reason));
  show(t("check-code"), el("div", { class: "narrow stack" }, why, codeCard(signal, code)));
}

/**
 * A code in plain capitals and digits, without what keyboards, people and chat programs add.
 * @param {string} text it may be percent-encoded
 */
export function normalizeCode(text) {
  // Unlike decodeURIComponent, this takes a stray percent sign.
  const decoded = new URLSearchParams(`code=${text}`).get("code") ?? "";
  return westernDigits(decoded)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** @param {string} typed a code, or a message with a code or an invitation link in it */
export function readCode(typed) {
  const text = westernDigits(typed).normalize("NFKC");
  if (/#\/(match|room)\//i.test(text)) throw new Error(t("link-for-watching"));
  const linked = text.match(/.*\/(?:join\/|card#)([^\s/?]+)/i)?.[1];
  const rest = normalizeCode(linked ?? text.replace(/^.*(\bcode\b( is\b)?|:)(?=.*\w)/is, ""));
  const words = linked ? [] : text.split(/[^\w-]+/).map(normalizeCode);
  const code = [rest, ...words].find((candidate) => DRAWN_CODE.test(candidate)) ?? rest;
  if (!CODE.test(code) && !isRoomCode(code) && !isCardCode(code)) {
    throw new Error(t("code-shape"));
  }
  return code;
}
