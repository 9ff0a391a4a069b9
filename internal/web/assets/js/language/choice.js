// Which language the page is in: the one that was chosen on this device, or else the browser's.

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} direction
 * @property {string} href of its catalogue
 * @property {string} locale for Intl
 */

/** It is outside of the prefix in storage.js, so that the choice outlasts signing out. */
export const LANGUAGE_KEY = "digitduel-language";

/** Tiles and clocks have these digits, and the daily challenge this calendar, in every language. */
const EXTENSIONS = "-u-ca-gregory-nu-latn";

export const languageSwitch = () => /** @type {HTMLSelectElement} */ (document.getElementById("language"));

/** @param {string} tag */
const baseOf = (tag) => tag.split("-")[0];

/** The browser's languages, without what may follow the region: some systems add what is no valid tag. */
const browserTags = () => navigator.languages.map((tag) => /^[a-z]{2,3}(-[A-Z]{2})?\b/.exec(tag)?.[0] ?? "");

/** @returns {Language} */
export function languageOf(/** @type {HTMLOptionElement} */ { lang, dir, dataset }) {
  // The browser's region decides how dates and lists are written.
  const regional = browserTags().find((tag) => baseOf(tag) === lang);
  return { tag: lang, direction: dir, href: dataset.href ?? "", locale: (regional ?? lang) + EXTENSIONS };
}

export function preferredLanguage() {
  const options = [...languageSwitch().options];
  const found = [chosenTag(), ...browserTags(), "en"].map(
    (tag) => options.find(({ lang }) => lang === tag) ?? options.find(({ lang }) => baseOf(lang) === baseOf(tag)),
  );
  return languageOf(/** @type {HTMLOptionElement} */ (found.find(Boolean)));
}

function chosenTag() {
  try {
    return localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {Language} language */
export function rememberLanguage({ tag }) {
  try {
    localStorage.setItem(LANGUAGE_KEY, tag);
  } catch {
    // With storage blocked, the choice lasts until a reload.
  }
}
