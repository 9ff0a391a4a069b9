/** @import { Token } from "contract" */
import { listTokens, withdrawOtherTokens, withdrawToken } from "../api/account.js";
import { allowMissing } from "../api/call.js";
import { el, ignoreTaps, refill, spoken } from "../ui/dom.js";
import { announce, askFirst, busyButton, complain } from "../ui/page.js";
import { whenBack } from "../ui/time.js";
import { dateAndTime, isolate } from "../ui/words.js";
import { leave } from "./identity.js";
import { addDevice, enterKey } from "./key.js";
import { isRecoveryFile, saveRecoveryFile } from "./recovery.js";

const KEEP = { action: "Yes, sign out", refusal: "Not now" };

/**
 * A token that expires can only sign itself out.
 * @param {Token[]} tokens
 */
export const mayManage = (tokens) => tokens.some(({ current, expires_at }) => current && !expires_at);

/** The profile's list of an account's tokens, which a player knows as devices and recovery files. */
export class Devices {
  #list = el("ul", { class: "seats devices" });
  #others = el("div");
  #signal;

  /**
   * @param {Token[]} tokens
   * @param {AbortSignal} signal
   */
  constructor(tokens, signal) {
    this.#signal = signal;
    const lasts = mayManage(tokens);
    const reload = () => this.#reload();
    const actions = el(
      "div",
      { class: "actions" },
      lasts && el("button", { class: "button", onclick: () => addDevice(signal, reload) }, "Add a device"),
      lasts && busyButton("Save a recovery file", "button", () => saveRecoveryFile(signal).then(reload)),
      el("button", { class: "button", onclick: () => enterKey(signal) }, "Enter a key"),
    );
    const detail =
      "There is no password. Each device holds a key, and a recovery file gets you back in if you lose them.";
    this.parts = [el("p", { class: "muted" }, detail), this.#list, this.#others, actions];
    this.#show(tokens);
    whenBack(signal, reload);
  }

  #reload() {
    listTokens(this.#signal).then((tokens) => this.#show(tokens), complain);
  }

  /** @param {Token[]} tokens */
  #show(tokens) {
    const lasts = mayManage(tokens);
    const rows = () => tokens.map((token) => this.#row(token, lasts || token.current));
    // The rows below one that has gone move under the finger.
    if (refill(this.#list, tokens, rows) && this.#list.parentElement) ignoreTaps(this.#list.parentElement);
    const onclick = () => askFirst(othersWarning(tokens), () => this.#withdraw(withdrawOtherTokens()));
    const offered = lasts && tokens.length > 1;
    refill(this.#others, tokens, () => offered && el("button", { class: "link", onclick }, "Sign out all others"));
    this.#others.hidden = !offered;
  }

  /** @type {(token: Token, mayWithdraw: boolean) => HTMLElement} */
  #row(token, mayWithdraw) {
    const name = isolate(nameOf(token));
    const notes = [
      token.current && "This device",
      token.created_at && `Added ${dateAndTime(token.created_at)}`,
      token.expires_at && `Until ${dateAndTime(token.expires_at)}`,
    ];
    const ask = () => (token.current ? this.#askToLeave() : this.#askToWithdraw(token));
    return el(
      "li",
      {},
      el("div", {}, el("strong", {}, name), " ", el("small", {}, notes.filter(Boolean).join(" · "))),
      mayWithdraw && busyButton(["Sign out", spoken(` ${name}`)], "link", ask),
    );
  }

  /** @param {Token} token */
  #askToWithdraw(token) {
    const detail = isRecoveryFile(token)
      ? "That file stops working. You can save another."
      : "Its key stops working at once, on every device that has it.";
    const question = `Sign out ${isolate(nameOf(token))}?`;
    askFirst({ question, detail, ...KEEP }, () => this.#withdraw(withdrawToken(token.id).catch(allowMissing)));
  }

  /** @param {Promise<unknown>} request */
  #withdraw(request) {
    request.then(() => announce("Signed out."), complain).then(() => this.#reload());
  }

  async #askToLeave() {
    // Another device may have been signed out since the list was drawn.
    const tokens = await listTokens(this.#signal);
    const isLast = mayManage(tokens) && tokens.filter(({ expires_at }) => !expires_at).length === 1;
    const detail = isLast
      ? "This is your only key. Without it nobody can use or erase your account again. Save a recovery file first."
      : "To come back, you need another device that is signed in, or a recovery file. With neither, your account is lost.";
    askFirst({ question: "Sign out this device?", detail, ...KEEP }, () =>
      leave("left", () => withdrawToken("current")).catch(complain),
    );
  }
}

/** @param {Token} token */
const nameOf = ({ label, created_at }) => label ?? (created_at ? "Unnamed device" : "First device");

/** @param {Token[]} tokens */
function othersWarning(tokens) {
  const detail = tokens.some((token) => isRecoveryFile(token) && !token.current)
    ? "Only this device stays signed in. Your recovery files stop working too, so save a new one afterwards."
    : "Only this device stays signed in.";
  return { question: "Sign out all others?", detail, ...KEEP };
}
