/** @import { Match, Rules } from "contract" */
import { el } from "../ui/dom.js";
import { ruleSummary } from "../ui/words.js";

/** @param {Rules} rules */
export function ruleChips(rules) {
  const chips = ruleSummary(rules).map((text) => el("li", {}, text));
  return el("ul", { class: "chips", "aria-label": "Options" }, chips);
}

/**
 * The options in force, and the seed once it is known. A day's seed is null until the day has ended.
 * @param {Match} match
 */
export function optionsCard({ rules, seed }) {
  return el(
    "section",
    { class: "options card" },
    el("h2", { class: "eyebrow" }, "Options"),
    ruleChips(rules),
    seed !== null && el("p", { class: "muted" }, "Seed, to repeat this deal: ", el("code", { dir: "auto" }, seed)),
  );
}
