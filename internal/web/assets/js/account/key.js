// Takes an account to another device. A key is a token. It is never put in an address, not even after the #, since
// a browser's history would keep it; so the QR code holds plain text.

/** @import { Token } from "contract" */
import { ApiError } from "digitduel";
import { addToken, listTokens } from "../api/account.js";
import { findUser, hasPlayed } from "../api/arena.js";
import { listClasses } from "../api/classes.js";
import { duel } from "../api/duel.js";
import { become, savedUser } from "../arena/me.js";
import { isolate, t } from "../language/text.js";
import { TOKEN_PATTERN } from "../storage.js";
import { el, fill } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { filePicker } from "../ui/files.js";
import { askInDialog, inputOf, textField, textOf } from "../ui/forms.js";
import { announce, askFirst, complain, go, openDialog, redraw } from "../ui/page.js";
import { qrCode } from "../ui/qr.js";
import { isRecoveryFile, RECOVERED_LABEL, wasOffered } from "./recovery.js";

/** @type {(signal: AbortSignal, onAdded: () => void) => void} */
export function addDevice(signal, onAdded) {
  const name = textField(t("device-name"), {
    name: "label",
    value: t("device-default"),
    required: true,
    maxlength: 64,
  });
  askInDialog(
    { title: t("add-device"), detail: t("add-device-warning"), action: t("show-key") },
    [name],
    async (data) => {
      const { token } = await addToken(textOf(data, "label"), signal);
      onAdded();
      return () => showKey(token);
    },
  );
}

/** @param {string} token */
function showKey(token) {
  const text = el("code", { class: "secret", translate: "no" }, token);
  const copy = el("button", { type: "button", class: "button", onclick: copyKey }, t("copy"));
  async function copyKey() {
    try {
      await navigator.clipboard.writeText(token);
      fill(copy, t("copied"));
      announce(t("key-copied"));
    } catch {
      // There is no clipboard on plain HTTP.
      getSelection()?.selectAllChildren(text);
      fill(copy, t("key-selected"));
    }
  }
  openDialog(
    t("key-title"),
    el("div", { class: "own-key" }, qrCode(token, t("key-qr")), text),
    el("p", { class: "muted" }, t("key-how")),
    el("form", { method: "dialog", class: "actions" }, copy, el("button", { class: "button primary" }, t("key-hide"))),
  );
}

/** @param {AbortSignal} signal */
export function enterKey(signal) {
  const box = textField(t("key"), {
    name: "key",
    required: true,
    autocapitalize: "none",
    placeholder: "dd_…",
    dir: "ltr",
    translate: "no",
  });
  const picker = filePicker(t("open-recovery"), (text) => {
    const input = inputOf(box);
    input.value = findKey(text) ?? text.slice(0, 46);
    input.form?.requestSubmit();
  });
  const detail = t("enter-key-detail");
  askInDialog({ title: t("enter-key"), detail, action: t("use-key") }, [box, picker], async (data) => {
    const key = findKey(textOf(data, "key"));
    if (!key) throw new FieldFault("key", t("key-malformed"));
    const { user, token, teaches } = await lookUp(key, signal);
    const change = () => ownToken(key, token, signal).then(switchTo, complain);
    /** @param {string} own */
    function switchTo(own) {
      wasOffered.set(null);
      become(own, user);
      // A teacher often has no profile, and that screen would look like a failure.
      if (teaches) go("/classes");
      else redraw();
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
  if (key === duel.token) throw new FieldFault("key", t("key-same"));
  const tokens = await listTokens(signal, key).catch((error) => {
    const ended = error instanceof ApiError && error.code === "unauthorized";
    throw ended ? new FieldFault("key", t("key-ended")) : error;
  });
  const user = await findUser(key, signal);
  // The server accepts any well-formed token, so a mistyped key shows only by having nothing.
  const known = user || tokens.some(({ created_at }) => created_at) || (await hasPlayed(key, signal));
  const teaches = (await listClasses(signal, key)).length > 0;
  if (!known && !teaches) throw new FieldFault("key", t("key-unknown"));
  return { user, teaches, token: tokens.find(({ current }) => current) };
}

/**
 * A recovered device gets a token of its own, so that signing it out does not end the file.
 * @type {(key: string, token: Token | undefined, signal: AbortSignal) => Promise<string>}
 */
async function ownToken(key, token, signal) {
  if (!token || !isRecoveryFile(token)) return key;
  try {
    return (await addToken(RECOVERED_LABEL, signal, key)).token;
  } catch (error) {
    if (error instanceof ApiError && error.code === "limit_reached") return key;
    throw error;
  }
}

/** @param {string | undefined} name */
function replacementWarning(name) {
  const present = savedUser.get()?.name;

  return {
    question: name ? t("switch-ask-name", { name: isolate(name) }) : t("switch-ask"),
    detail: present ? t("switch-detail-profile", { name: isolate(present) }) : t("switch-detail"),
    action: t("switch-yes"),
    refusal: t("not-now"),
  };
}
