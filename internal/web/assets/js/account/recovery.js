// A recovery file holds a token of its own, so that it works when every device is lost or signed out.

/** @import { Token } from "contract" */
import { addToken, listTokens } from "../api/account.js";
import { Saved } from "../storage.js";
import { byId, el, fill, ignoreTaps } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { announce, complain, toast } from "../ui/page.js";

const LABEL = "Recovery file";

export const ROOM_AT_STAKE = "If this browser’s data is cleared, you lose your rooms.";
export const CLASS_AT_STAKE = "If this browser’s data is cleared, you lose your classes.";
export const RATING_AT_STAKE = "If this browser’s data is cleared, you lose your rating.";

/** @param {Token} token */
export const isRecoveryFile = (token) => token.label === LABEL;

/** @type {Saved<boolean>} */
export const wasOffered = new Saved("recovery-offered");

/** @param {AbortSignal} signal */
export async function saveRecoveryFile(signal) {
  const { token } = await addToken(LABEL, signal);
  const lines = [
    "Digit Duel recovery file",
    "",
    "Keep this file private. Whoever has it can play as you, and erase your account.",
    `To use it, open ${new URL("#/me", location.href)} and choose "Enter a key".`,
    "",
    token,
    "",
  ];
  saveFile("digit-duel-recovery.txt", new Blob([lines.join("\r\n")], { type: "text/plain" }));
  wasOffered.set(true);
  announce("The recovery file was saved.");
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
  fill(region, toast(stake, el("button", { class: "link", onclick: save }, "Save a recovery file"), close));
  ignoreTaps(region);
  signal.addEventListener("abort", close);
}
