/** @import { Match, Rules } from "contract" */

import { rich } from "../language/rich.js";
import { isolate, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { ruleSummary } from "../ui/words.js";
import { caveats } from "./caveats.js";

/**
 * @param {Rules} rules
 * @param {boolean} rated
 */
export function ruleChips(rules, rated = false) {
  const chips = [...(rated ? [t("rated")] : []), ...ruleSummary(rules)].map((text) => el("li", {}, text));
  return el("ul", { class: "chips", "aria-label": t("options") }, chips);
}

/**
 * A match's options, and what a player should know of them before it is played.
 * @param {Match} match
 */
export function terms({ rules, kind, status, players, custom_seed, is_host }) {
  const bots = status === "waiting" ? players.map((player) => player.bot_level) : [];
  const notes = [
    ...(custom_seed && !is_host ? [t("chosen-seed")] : []),
    ...(status === "finished" ? [] : caveats(rules, bots)),
  ];
  return [ruleChips(rules, kind === "rated"), ...notes.map((text) => el("p", { class: "muted caveat" }, text))];
}

/**
 * The options in force, and the seed once it is known. A day's seed is null until the day has ended.
 * @param {Match} match
 */
export function optionsCard(match) {
  const { seed } = match;
  return el(
    "section",
    { class: "options card" },
    el("h2", { class: "eyebrow" }, t("options")),
    terms(match),
    seed !== null && el("p", { class: "muted" }, rich("seed-shown", { seed: isolate(seed) })),
  );
}
