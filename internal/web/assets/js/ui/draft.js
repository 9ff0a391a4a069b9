import { Saved } from "../storage.js";

/** What has been entered in a form, kept for this tab so that a reload or Back loses nothing. */
export class Draft {
  /** @type {Saved<Record<string, string | boolean>>} */
  #saved;

  /** @param {string} name */
  constructor(name) {
    this.#saved = new Saved(`form:${name}`, "sessionStorage");
  }

  /** @param {string} name a control's */
  has(name) {
    return Boolean(this.#saved.get()?.[name]);
  }

  /** @param {Record<string, string>} values by a control's name */
  set(values) {
    this.#saved.set(values);
  }

  clear() {
    this.#saved.set(null);
  }

  /**
   * Fills a form with the draft, and saves each later change.
   * @param {HTMLFormElement} form
   */
  attach(form) {
    const values = this.#saved.get() ?? {};
    for (const control of controlsOf(form)) {
      const value = values[keyOf(control)];
      if (typeof value === "boolean") control.checked = value;
      if (typeof value === "string") control.value = value;
    }
    for (const type of ["input", "submit"]) form.addEventListener(type, () => this.#save(form));
  }

  /** @param {HTMLFormElement} form */
  #save(form) {
    const entries = controlsOf(form).map((control) => [
      keyOf(control),
      ["checkbox", "radio"].includes(control.type) ? control.checked : control.value,
    ]);
    this.#saved.set(Object.fromEntries(entries));
  }
}

/** @type {(form: HTMLFormElement) => HTMLInputElement[]} */
const controlsOf = (form) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);

/** @type {(control: HTMLInputElement) => string} */
const keyOf = ({ type, name, value }) => (type === "radio" ? `${name}=${value}` : name);
