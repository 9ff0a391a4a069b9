// Takes an identity to another device. The key is the token itself. It is never put in an address, not even after
// the #, since a browser's history would keep it; so the QR code holds plain text.

import { findUser, hasPlayed } from "../api/arena.js";
import { duel } from "../api/duel.js";
import { TOKEN_PATTERN } from "../storage.js";
import { el, fill } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { form, textField, textOf } from "../ui/forms.js";
import { announce, askFirst, openDialog } from "../ui/page.js";
import { qrCode } from "../ui/qr.js";
import { isolate } from "../ui/words.js";
import { become, savedUser } from "./me.js";

const WARNING = {
  question: "Show your key?",
  detail:
    "Anyone who sees or photographs it can play as you and delete your profile, and it cannot be changed. " +
    "Make sure that nobody is watching and that your screen is not shared.",
  action: "Show the key",
  refusal: "Not now",
};

/** @param {string} token */
export function showKeyButton(token) {
  return el("button", { class: "button", onclick: () => askFirst(WARNING, () => showKey(token)) }, "Show my key");
}

/** @param {string} token */
function showKey(token) {
  const text = el("code", { class: "secret" }, token);
  const copy = el("button", { type: "button", class: "button", onclick: copyKey }, "Copy");
  async function copyKey() {
    try {
      await navigator.clipboard.writeText(token);
      fill(copy, "Copied");
      announce("The key was copied.");
    } catch {
      // There is no clipboard on plain HTTP.
      getSelection()?.selectAllChildren(text);
      fill(copy, "Selected: now copy it");
    }
  }
  openDialog(
    "Your key: keep it secret",
    el("div", { class: "own-key" }, qrCode(token, "Your key as a QR code"), text),
    el("p", { class: "muted" }, "Scan it on the other device and copy the text. Then paste it under Profile there."),
    el("form", { method: "dialog", class: "actions" }, copy, el("button", { class: "button primary" }, "Hide it")),
  );
}

/**
 * A button that opens the box for another device's key.
 * @type {(signal: AbortSignal, onChange: () => void) => HTMLElement}
 */
export function enterKeyButton(signal, onChange) {
  return el("button", { class: "button", onclick: () => askForKey(signal, onChange) }, "Enter a key");
}

/** @type {(signal: AbortSignal, onChange: () => void) => void} */
function askForKey(signal, onChange) {
  const box = textField("Key", { name: "key", required: true, autocapitalize: "none", placeholder: "dd_…" });
  const cancel = el("button", { type: "button", class: "button", onclick: () => dialog.close() }, "Cancel");
  const actions = el("div", { class: "actions" }, cancel, el("button", { class: "button primary" }, "Use this key"));
  const dialog = openDialog(
    "Enter a key",
    el("p", { class: "muted" }, "On your other device, open Profile and choose “Show my key”."),
    form(submit, box, actions),
  );

  /** @param {FormData} data */
  async function submit(data) {
    const token = readKey(textOf(data, "key"));
    const present = duel.token;
    if (token === present) throw new FieldFault("key", "This browser already uses that key.");
    // The server accepts any well-formed token, so a mistyped key shows only by having nothing.
    const user = await findUser(token, signal);
    if (!user && !(await hasPlayed(token, signal))) {
      throw new FieldFault("key", "Nobody has played here with that key. Check it for a mistyped letter.");
    }
    if (!dialog.open) return;
    dialog.close();
    const change = () => {
      become(token, user);
      onChange();
    };
    if (present) askFirst(replacementWarning(user?.name), change);
    else change();
  }
}

/** @param {string} text a key, perhaps broken over lines or with other words around it */
function readKey(text) {
  const key = text.replace(/[\s\p{Cf}]/gu, "").match(new RegExp(TOKEN_PATTERN, "i"))?.[0];
  if (!key) throw new FieldFault("key", "A key is 46 characters long and starts with dd_.");
  // A phone's keyboard makes a capital of the first letter.
  return key.replace(/^dd/i, "dd");
}

/** @param {string | undefined} name */
function replacementWarning(name) {
  const present = savedUser.get()?.name;
  const lost = present ? `the profile of ${isolate(present)} and its matches` : "its present matches";
  return {
    question: name ? `Play as ${isolate(name)} here?` : "Use that key here?",
    detail: `This browser gives up ${lost}. Only its present key can bring them back.`,
    action: "Yes, switch",
    refusal: "Not now",
  };
}
