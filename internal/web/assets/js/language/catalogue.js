/** @import { Language } from "./choice.js" */
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** @typedef {(language: Language) => Promise<Catalogue>} LoadCatalogue */

/** One language's messages. */
export class Catalogue {
  #bundle;

  /**
   * @param {Language} language
   * @param {string} source in Fluent's syntax
   */
  constructor(language, source) {
    this.language = language;
    // Names are isolated before they come here, so that they can be told from numbers and from other messages.
    this.#bundle = new FluentBundle(language.locale, { useIsolating: false });
    this.#bundle.addResource(new FluentResource(source));
  }

  /** @param {string} id */
  has(id) {
    return this.#bundle.hasMessage(id);
  }

  /**
   * @param {string} id
   * @param {Record<string, string | number>} values
   */
  format(id, values = {}) {
    /** @type {Record<string, string | FluentNumber>} */
    const variables = {};
    for (const [name, value] of Object.entries(values)) {
      // A rating reads 1500 in a sentence as it does in a table. Fluent's own NUMBER cannot ask for ordinal forms.
      const options = { useGrouping: false, type: name === "nth" ? "ordinal" : "cardinal" };
      variables[name] = typeof value === "number" ? new FluentNumber(value, options) : value;
    }
    const pattern = this.#bundle.getMessage(id)?.value;
    const errors = pattern ? [] : [new Error("There is no such message.")];
    const text = pattern ? this.#bundle.formatPattern(pattern, variables, errors) : id;
    for (const error of errors) console.error(`${id}: ${error.message}`);
    return text;
  }
}

/** @type {LoadCatalogue} */
export async function loadCatalogue(language) {
  const response = await fetch(language.href);
  if (!response.ok) throw new Error(`${language.href}: status ${response.status}`);
  return new Catalogue(language, await response.text());
}
