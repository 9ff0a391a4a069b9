// A recovery file holds a token of its own, so that it works when every device is lost or signed out.

/** @import { Token } from "contract" */
import { addToken, listTokens } from "../api/account.js";
import { t } from "../language/text.js";
import { Saved } from "../storage.js";
import { byId, el, fill, ignoreTaps } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { announce, complain, toast } from "../ui/page.js";

// These labels are stored, so they are the same in every language, and translated when they are shown.
export const FILE_LABEL = "Recovery file";
export const RECOVERED_LABEL = "Recovered device";

/** @param {Token} token */
export const isRecoveryFile = (token) => token.label === FILE_LABEL;

/** @type {Saved<boolean>} */
export const wasOffered = new Saved("recovery-offered");

/** @param {AbortSignal} signal */
export async function saveRecoveryFile(signal) {
  const { token } = await addToken(FILE_LABEL, signal);
  const lines = [
    t("recovery-title"),
    "",
    t("recovery-private"),
    t("recovery-how", { address: new URL("#/me", location.href).href }),
    "",
    token,
    "",
  ];
  saveFile("digit-duel-recovery.txt", new Blob([lines.join("\r\n")], { type: "text/plain" }));
  wasOffered.set(true);
  announce(t("recovery-saved"));
}

/**
 * Offers a recovery file to someone who now has something to lose, once, until the screen is left.
 * @param {string} stake a sentence that says what
 * @param {AbortSignal} signal
 */
export async function offerRecoveryFile(stake, signal) {
  if (wasOffered.get()) return;
  // The offer is made again at the next occasion if this fails.
  const tokens = await listTokens(signal).catch(() => null);
  if (!tokens || signal.aborted || wasOffered.get()) return;
  wasOffered.set(true);
  if (tokens.some((token) => isRecoveryFile(token) || (token.current && token.expires_at))) return;

  const region = byId("offer");
  const close = () => fill(region);
  function save() {
    close();
    saveRecoveryFile(signal).catch(complain);
  }
  fill(region, toast(stake, el("button", { class: "link", onclick: save }, t("save-recovery")), close));
  ignoreTaps(region);
  signal.addEventListener("abort", close);
}
