/** @import { Attributes, Child } from "./dom.js" */

import { t } from "../language/text.js";
import { savedName } from "../storage.js";
import { el, fill, reveal } from "./dom.js";
import { markFields, unmarkFields } from "./faults.js";
import { messageOf, openDialog } from "./page.js";

/**
 * A form that takes one submission at a time, and shows why one failed until the next edit.
 * @param {(data: FormData) => void | Promise<void>} submit gets the fields and the button that was pressed
 * @param {(Child | Child[])[]} children
 */
export function form(submit, ...children) {
  const fault = el("p", { class: "fault", role: "alert" });
  const element = el("form", { class: "stack", onsubmit, oninput: clearFaults }, ...children, fault);

  function clearFaults() {
    fill(fault);
    unmarkFields(element);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (element.classList.contains("busy")) return;
    element.classList.add("busy");
    clearFaults();
    try {
      await submit(new FormData(element, event.submitter));
    } catch (error) {
      if (markFields(element, error)) return;
      fill(fault, messageOf(error));
      reveal(fault);
    } finally {
      element.classList.remove("busy");
    }
  }
  return element;
}

/**
 * Opens a dialog with a form, which closes once a submission has succeeded.
 * @param {{title: string, detail: string, action: string}} words
 * @param {Child[]} fields
 * @param {(data: FormData) => Promise<() => unknown>} submit gives what follows, unless the dialog was closed meanwhile
 */
export function askInDialog({ title, detail, action }, fields, submit) {
  const cancel = el("button", { type: "button", class: "button", onclick: () => dialog.close() }, t("cancel"));
  const actions = el("div", { class: "actions" }, cancel, el("button", { class: "button primary" }, action));
  /** @param {FormData} data */
  async function submitAndClose(data) {
    const next = await submit(data);
    if (!dialog.open) return;
    dialog.close();
    next();
  }
  const dialog = openDialog(title, el("p", { class: "muted" }, detail), form(submitAndClose, fields, actions));
}

/**
 * Asks for a new name.
 * @param {{title: string, detail: string, name: string, maxlength: number}} dialog
 * @param {(name: string) => Promise<() => void>} save as `submit` above
 */
export function askForNewName({ title, detail, name, maxlength }, save) {
  const box = textField(t("new-name"), { name: "name", dir: "auto", value: name, maxlength, required: true });
  askInDialog({ title, detail, action: t("save-name") }, [box], (data) => save(textOf(data, "name")));
  inputOf(box).select();
}

/** @type {(data: FormData, name: string) => string} */
export const textOf = (data, name) => String(data.get(name) ?? "").trim();

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/** @type {(field: HTMLElement, label: string) => void} */
export function relabel(field, label) {
  field.querySelector("span")?.replaceChildren(label);
}

/** @type {(field: HTMLElement) => HTMLInputElement} */
export const inputOf = (field) => /** @type {HTMLInputElement} */ (field.querySelector("input, select"));

/** @type {(label: string, attributes: Attributes) => HTMLElement} */
export const textField = (label, attributes) =>
  field(label, el("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes }));

/** @type {(label: string, name: string, range: {value: number, min: number, max: number}) => HTMLElement} */
export const numberField = (label, name, range) =>
  field(label, el("input", { type: "number", name, required: true, ...range }));

/** @type {(label: string, name: string, choices: [value: string | number, text: string][]) => HTMLElement} */
export const selectField = (label, name, choices) => {
  const options = choices.map(([value, text]) => el("option", { value }, text));
  return field(label, el("select", { name }, options));
};

/** @type {(label: string, hint: string, attributes: Attributes) => HTMLElement} */
export const checkField = (label, hint, attributes) =>
  el(
    "label",
    { class: "check" },
    el("input", { type: "checkbox", ...attributes }),
    el("span", {}, label, el("small", {}, hint)),
  );

/** @param {Attributes} attributes */
export function nameField(attributes) {
  return textField(t("your-name"), {
    name: "name",
    dir: "auto",
    value: savedName.get(),
    maxlength: 32,
    autocomplete: "nickname",
    ...attributes,
  });
}

/**
 * Reads the name field, and remembers it for next time.
 * @param {FormData} data
 */
export function takeName(data) {
  const name = textOf(data, "name");
  if (name) savedName.set(name);
  return name || t("default-name");
}
