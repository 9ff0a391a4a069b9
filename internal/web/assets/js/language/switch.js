// Changes the page's language in place, since with blocked storage a reload would lose the player's seats.

/** @import { Catalogue, LoadCatalogue } from "./catalogue.js" */
/** @import { Language } from "./choice.js" */
import { byId, fill } from "../ui/dom.js";
import { complain, redrawKeepingText } from "../ui/page.js";
import { LANGUAGE_KEY, languageOf, languageSwitch, preferredLanguage, rememberLanguage } from "./choice.js";
import { rich } from "./rich.js";
import { catalogue, t, useCatalogue } from "./text.js";

/**
 * Takes up a language, and words the parts of the page that all screens share.
 * @param {Catalogue} next
 */
export function showLanguage(next) {
  useCatalogue(next);
  const { tag, direction } = next.language;
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  for (const option of languageSwitch().options) option.selected = option.lang === tag;
  for (const element of document.querySelectorAll("[data-message]")) {
    fill(element, rich(/** @type {any} */ (element.getAttribute("data-message"))));
  }
  for (const element of document.querySelectorAll("[data-label-message]")) {
    element.ariaLabel = next.format(element.getAttribute("data-label-message") ?? "");
  }
}

/** @param {LoadCatalogue} load */
export function followLanguageSwitch(load) {
  /** @type {Language} the latest choice, which an earlier one that loads more slowly must not replace */
  let wanted;

  /** @param {Language} language */
  async function change(language) {
    wanted = language;
    const next = await load(language).catch(() => null);
    if (wanted !== language) return;
    showLanguage(next ?? catalogue);
    if (!next) return complain(t("language-failed"));
    rememberLanguage(language);
    fill(byId("announcements"));
    redrawKeepingText();
  }
  languageSwitch().addEventListener("change", () => [...languageSwitch().selectedOptions].map(languageOf).map(change));
  addEventListener("storage", ({ key, newValue }) => key === LANGUAGE_KEY && newValue && change(preferredLanguage()));
}
