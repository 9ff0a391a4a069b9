/** @import { Token } from "contract" */
import { listTokens, withdrawOtherTokens, withdrawToken } from "../api/account.js";
import { allowMissing } from "../api/call.js";
import { dateAndTime } from "../language/format.js";
import { rich } from "../language/rich.js";
import { isolate, labels, t } from "../language/text.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { announce, askFirst, busyButton, complain } from "../ui/page.js";
import { whenBack } from "../ui/time.js";
import { leave } from "./identity.js";
import { addDevice, enterKey } from "./key.js";
import { FILE_LABEL, isRecoveryFile, RECOVERED_LABEL, saveRecoveryFile } from "./recovery.js";

const choices = () => ({ action: t("sign-out-yes"), refusal: t("not-now") });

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
      lasts && el("button", { class: "button", onclick: () => addDevice(signal, reload) }, t("add-device")),
      lasts && busyButton(t("save-recovery"), "button", () => saveRecoveryFile(signal).then(reload)),
      el("button", { class: "button", onclick: () => enterKey(signal) }, t("enter-key")),
    );
    const detail = t("devices-about");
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
    refill(this.#others, tokens, () => offered && el("button", { class: "link", onclick }, t("sign-out-others")));
    this.#others.hidden = !offered;
  }

  /** @type {(token: Token, mayWithdraw: boolean) => HTMLElement} */
  #row(token, mayWithdraw) {
    const name = isolate(deviceName(token));
    const notes = [
      token.current && t("this-device"),
      token.created_at && t("device-added", { time: dateAndTime(token.created_at) }),
      token.expires_at && t("device-until", { time: dateAndTime(token.expires_at) }),
    ];
    const ask = () => (token.current ? this.#askToLeave() : this.#askToWithdraw(token));
    return el(
      "li",
      {},
      el("div", {}, el("strong", {}, name), " ", el("small", {}, labels(...notes))),
      mayWithdraw && busyButton(rich("sign-out", { name }), "link", ask),
    );
  }

  /** @param {Token} token */
  #askToWithdraw(token) {
    const detail = isRecoveryFile(token) ? t("sign-out-file") : t("sign-out-key");
    const question = t("sign-out-ask", { name: isolate(deviceName(token)) });
    askFirst({ question, detail, ...choices() }, () => this.#withdraw(withdrawToken(token.id).catch(allowMissing)));
  }

  /** @param {Promise<unknown>} request */
  #withdraw(request) {
    request.then(() => announce(t("signed-out")), complain).then(() => this.#reload());
  }

  async #askToLeave() {
    // Another device may have been signed out since the list was drawn.
    const tokens = await listTokens(this.#signal);
    const isLast = mayManage(tokens) && tokens.filter(({ expires_at }) => !expires_at).length === 1;
    const detail = isLast ? t("sign-out-last") : t("sign-out-this");
    askFirst({ question: t("sign-out-this-ask"), detail, ...choices() }, () =>
      leave("left", () => withdrawToken("current")).catch(complain),
    );
  }
}

/** @param {Token} token */
function deviceName({ label, created_at }) {
  if (label === FILE_LABEL) return t("recovery-file");
  if (label === RECOVERED_LABEL) return t("recovered-device");
  return label ?? (created_at ? t("unnamed-device") : t("first-device"));
}

/** @param {Token[]} tokens */
function othersWarning(tokens) {
  const detail = tokens.some((token) => isRecoveryFile(token) && !token.current)
    ? t("sign-out-others-files")
    : t("sign-out-others-detail");
  return { question: t("sign-out-others-ask"), detail, ...choices() };
}
