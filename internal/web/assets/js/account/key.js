// Takes an account to another device. A key is a token. It is never put in an address, not even after the #, since
// a browser's history would keep it; so the QR code holds plain text.

/** @import { Token } from "contract" */
import { ApiError } from "digitduel";
import { addToken, listTokens } from "../api/account.js";
import { findUser, hasPlayed } from "../api/arena.js";
import { listClasses } from "../api/classes.js";
import { duel } from "../api/duel.js";
import { become, savedUser } from "../arena/me.js";
import { TOKEN_PATTERN } from "../storage.js";
import { el, fill } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { filePicker } from "../ui/files.js";
import { askInDialog, inputOf, textField, textOf } from "../ui/forms.js";
import { announce, askFirst, complain, openDialog, redraw } from "../ui/page.js";
import { qrCode } from "../ui/qr.js";
import { isolate } from "../ui/words.js";
import { isRecoveryFile, wasOffered } from "./recovery.js";

const WARNING =
  "Anyone who sees or photographs its key can play as you and erase your account, until you sign that device out. " +
  "Make sure that nobody is watching and that your screen is not shared.";

const NO_KEY =
  "That is neither a key nor a recovery file. A key is 46 characters long and starts with dd_. " +
  "A recovery file is saved as digit-duel-recovery.txt.";

/** @type {(signal: AbortSignal, onAdded: () => void) => void} */
export function addDevice(signal, onAdded) {
  const name = textField("Name of the device", { name: "label", value: "Phone", required: true, maxlength: 64 });
  askInDialog({ title: "Add a device", detail: WARNING, action: "Show its key" }, [name], async (data) => {
    const { token } = await addToken(textOf(data, "label"), signal);
    onAdded();
    return () => showKey(token);
  });
}

/** @param {string} token */
function showKey(token) {
  const text = el("code", { class: "secret", translate: "no" }, token);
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
    "Its key: keep it secret",
    el("div", { class: "own-key" }, qrCode(token, "The key as a QR code"), text),
    el("p", { class: "muted" }, "Scan it on the other device and copy the text. Then paste it under Profile there."),
    el("form", { method: "dialog", class: "actions" }, copy, el("button", { class: "button primary" }, "Hide it")),
  );
}

/** @param {AbortSignal} signal */
export function enterKey(signal) {
  const box = textField("Key", { name: "key", required: true, autocapitalize: "none", placeholder: "dd_…" });
  const picker = filePicker("Open a recovery file", (text) => {
    const input = inputOf(box);
    input.value = findKey(text) ?? text.slice(0, 46);
    input.form?.requestSubmit();
  });
  const detail = "On your other device, open Profile and choose “Add a device”.";
  askInDialog({ title: "Enter a key", detail, action: "Use this key" }, [box, picker], async (data) => {
    const key = findKey(textOf(data, "key"));
    if (!key) throw new FieldFault("key", NO_KEY);
    const { user, token } = await lookUp(key, signal);
    const change = () => ownToken(key, token, signal).then(switchTo, complain);
    /** @param {string} own */
    function switchTo(own) {
      wasOffered.set(null);
      become(own, user);
      redraw();
    }
    return duel.token ? () => askFirst(replacementWarning(user?.name), change) : change;
  });
}

/** @param {string} text a key, perhaps broken over lines or with other words around it */
function findKey(text) {
  const key = text.replace(/[\s\p{Cf}]/gu, "").match(new RegExp(TOKEN_PATTERN, "i"))?.[0];
  // A phone's keyboard makes a capital of the first letter.
  return key?.replace(/^dd/i, "dd");
}

/**
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function lookUp(key, signal) {
  if (key === duel.token) throw new FieldFault("key", "This browser already uses that key.");
  const tokens = await listTokens(signal, key).catch((error) => {
    const ended = error instanceof ApiError && error.code === "unauthorized";
    throw ended ? new FieldFault("key", "That key has been signed out, or its account erased.") : error;
  });
  const user = await findUser(key, signal);
  // The server accepts any well-formed token, so a mistyped key shows only by having nothing.
  const known = user || tokens.some(({ created_at }) => created_at) || (await hasPlayed(key, signal));
  if (!known && (await listClasses(signal, key)).length === 0) {
    throw new FieldFault("key", "Nobody has played here with that key. Check it for a mistyped letter.");
  }
  return { user, token: tokens.find(({ current }) => current) };
}

/**
 * A recovered device gets a token of its own, so that signing it out does not end the file.
 * @type {(key: string, token: Token | undefined, signal: AbortSignal) => Promise<string>}
 */
async function ownToken(key, token, signal) {
  if (!token || !isRecoveryFile(token)) return key;
  try {
    return (await addToken("Recovered device", signal, key)).token;
  } catch (error) {
    if (error instanceof ApiError && error.code === "limit_reached") return key;
    throw error;
  }
}

/** @param {string | undefined} name */
function replacementWarning(name) {
  const present = savedUser.get()?.name;
  const lost = present ? `the profile of ${isolate(present)} and its matches` : "its present matches";
  return {
    question: name ? `Play as ${isolate(name)} here?` : "Use that key here?",
    detail: `This browser gives up ${lost}. Only another device or a recovery file can bring them back.`,
    action: "Yes, switch",
    refusal: "Not now",
  };
}
