// The parts of the page that all screens share: the title, notices and dialogs.

/** @import { Child } from "./dom.js" */
import { ApiError } from "digitduel";
import { explainReason } from "../language/reasons.js";
import { isolate, sentences, t, withFullStop } from "../language/text.js";
import { isPupil } from "../storage.js";
import { byId, el, fill, focusOn, ignoreTaps, setAvailable } from "./dom.js";

const ANNOUNCEMENTS_KEPT = 5;

/** @type {Map<string, string>} by a field's name, for the next screen. It is never stored, since it may be a card's code. */
const typed = new Map();

/**
 * Puts a screen on the page.
 * @param {string} title
 * @param {HTMLElement} screen
 */
export function show(title, screen) {
  setTitle(title);
  fill(byId("screen"), screen);
  for (const input of screen.querySelectorAll("input")) {
    const text = typed.get(input.name);
    if (text !== undefined) input.value = text;
  }
  typed.clear();
  ignoreTaps(screen);
  scrollTo(0, 0);
  // Each arrow key on the list of languages draws the screen again, and the next must still reach the list.
  if (!byId("language").matches(":focus")) focusOn(screen);
}

/**
 * A screen that says why there is no way on.
 * @param {string} title
 * @param {string} detail
 */
export function showNotice(title, detail) {
  const home = el("a", { class: "button primary", href: "#/" }, t("back-to-start"));
  show(title, el("div", { class: "narrow felt stack centred" }, el("h1", {}, title), el("p", {}, detail), home));
}

const rules = () => /** @type {HTMLDialogElement} */ (byId("rules"));

export const openRules = () => rules().showModal();

/** Call it when something begins that the rules would hide. */
export const closeRules = () => rules().close();

/** @param {string} title */
export function setTitle(title) {
  // The browser's history keeps titles, and one could name a pupil to the next child.
  document.title = isPupil() ? t("window-title-plain") : t("window-title", { title });
}

/** @param {string} path */
export function go(path) {
  location.hash = path;
}

/** Loads the present screen again. */
export function redraw() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The same, and keeps what has been typed into it. */
export function redrawKeepingText() {
  for (const { name, type, value, defaultValue } of byId("screen").querySelectorAll("input")) {
    if (name && ["text", "password"].includes(type) && value !== defaultValue) typed.set(name, value);
  }
  redraw();
}

/**
 * Has a screen reader say something, after whatever it is saying.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcements");
  region.append(el("p", {}, text));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/**
 * Shows why something failed, until the player dismisses it or moves on.
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  // A token that has ended has a notice of its own.
  if (error instanceof ApiError && error.code === "unauthorized") return;
  const notice = toast(messageOf(error), null, clearComplaint);
  notice.classList.add("bad");
  fill(byId("complaint"), notice);
}

/** @type {(text: string, action: HTMLElement | null, dismiss: () => void) => HTMLElement} */
export function toast(text, action, dismiss) {
  const button = el("button", { class: "link", onclick: dismiss }, t("dismiss"));
  return el("p", { class: "toast" }, el("span", {}, text), el("span", { class: "choices" }, action, button));
}

/**
 * A button that ignores presses until its work is done, and says if that fails.
 * @type {(label: Child | Child[], look: string, work: () => unknown) => HTMLElement}
 */
export function busyButton(label, look, work) {
  const button = el("button", { type: "button", class: look, onclick }, label);
  async function onclick() {
    if (button.ariaDisabled === "true") return;
    setAvailable(button, false);
    try {
      await work();
    } catch (error) {
      complain(error);
    }
    setAvailable(button, true);
    ignoreTaps(button.parentElement ?? button);
  }
  return button;
}

export function clearComplaint() {
  const region = byId("complaint");
  if (region.contains(document.activeElement)) focusOn(byId("screen"));
  fill(region);
}

/** @param {unknown} error */
export function messageOf(error) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const faults = error.problem?.errors ?? [];
  return faults.length > 0 ? sentences(...faults.map(explainReason)) : explainReason(error);
}

/**
 * Asks before doing something that cannot be undone.
 * @param {{question: string, detail: string, action: string, refusal?: string}} words
 * @param {() => void} proceed
 */
export function askFirst({ question, detail, action, refusal = t("keep-playing") }, proceed) {
  const choices = el(
    "form",
    { method: "dialog", class: "actions" },
    el("button", { class: "button" }, refusal),
    el("button", { class: "button danger", onclick: proceed }, action),
  );
  openDialog(question, el("p", {}, detail), choices);
}

/**
 * Asks before removing a guest, a member or a pupil.
 * @type {(name: string, detail: string, remove: () => void) => void}
 */
export function askToRemove(name, detail, remove) {
  const question = t("remove-ask", { name: isolate(name) });
  askFirst({ question, detail, action: t("remove-yes"), refusal: t("remove-no") }, remove);
}

/**
 * Opens a dialog, which leaves the page when it is closed or the screen changes.
 * @type {(title: string, ...parts: HTMLElement[]) => HTMLDialogElement}
 */
export function openDialog(title, ...parts) {
  const dialog = el("dialog", { "aria-label": title }, el("div", { class: "stack" }, el("h2", {}, title), parts));
  dialog.addEventListener("close", () => dialog.remove());
  byId("screen").append(dialog);
  ignoreTaps(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that copies a link to a screen.
 * @param {string} label
 * @param {string | (() => string)} path a function, if the path changes while the button is shown
 * @param {string} look
 */
export function copyButton(label, path, look) {
  const button = el("button", { class: look, onclick: copy }, label);
  button.addEventListener("blur", () => fill(button, label));
  async function copy() {
    const link = new URL(`#${typeof path === "string" ? path : path()}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      fill(button, t("link-copied"));
      announce(withFullStop(t("link-copied")));
    } catch {
      // There is no clipboard on plain HTTP.
      prompt(t("copy-this-link"), link);
    }
  }
  return button;
}
