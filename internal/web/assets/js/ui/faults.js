// Shows a form's faults beside their fields.

/** @import { FieldError } from "contract" */
import { ApiError } from "digitduel";
import { explainReason } from "../language/reasons.js";
import { el } from "./dom.js";

/** A fault in one field, found by the client. */
export class FieldFault extends Error {
  /**
   * @param {string} field
   * @param {string} message a whole sentence
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/**
 * Marks the fields that an error is about, and moves the focus to the first.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 * @returns {boolean} whether the marks say all that the error does
 */
export function markFields(form, error) {
  const faults = faultsOf(form, error);
  const unmarked = faults.filter(({ field, message }) => !mark(controlFor(form, field), message));
  const first = form.querySelector("[aria-invalid]");
  if (first instanceof HTMLElement) {
    first.focus({ preventScroll: true });
    first.scrollIntoView({ block: "center" });
  }
  return faults.length > 0 && unmarked.length === 0;
}

/** @param {HTMLFormElement} form */
export function unmarkFields(form) {
  for (const note of form.querySelectorAll(".field-fault")) note.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

/** @type {(form: HTMLFormElement, error: unknown) => {field: string, message: string}[]} */
function faultsOf(form, error) {
  if (error instanceof FieldFault) return [error];
  const refused = error instanceof ApiError ? (error.problem?.errors ?? []) : [];
  return refused.map((fault) => ({ field: fault.field, message: explainReason(renumbered(form, fault)) }));
}

/**
 * Blank seats are left out of a request, so the player that a fault names may have another number in the form.
 * @type {(form: HTMLFormElement, fault: FieldError) => FieldError}
 */
function renumbered(form, fault) {
  const number = controlFor(form, `players[${Number(fault.arguments.player) - 1}]`)?.dataset.player;
  return number ? { ...fault, arguments: { ...fault.arguments, player: Number(number) } } : fault;
}

/**
 * The control for a field of the API. It has the field's name, or else names it in data-field.
 * @type {(form: HTMLFormElement, field: string) => HTMLInputElement | null}
 */
function controlFor(form, field) {
  const name = CSS.escape(field.replace(/^rules\./, ""));
  return form.querySelector(`[data-field=${name}], [name=${name}]`);
}

let notesMade = 0;

/** @type {(control: HTMLElement | null, message: string) => boolean} */
function mark(control, message) {
  const label = control?.closest("label");
  if (!control || !label) return false;
  const id = `fault-${++notesMade}`;
  label.after(el("p", { class: "fault field-fault", role: "alert", id }, message));
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", id);
  return true;
}
