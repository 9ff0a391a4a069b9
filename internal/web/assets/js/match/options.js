/** @import { Match, Rules } from "contract" */
import { el } from "../ui/dom.js";
import { isolate, ruleSummary } from "../ui/words.js";
import { caveats } from "./caveats.js";

const CHOSEN_SEED = "The host chose the seed, and so can know every hand and target.";

/**
 * @param {Rules} rules
 * @param {boolean} rated
 */
export function ruleChips(rules, rated = false) {
  const chips = [...(rated ? ["Rated"] : []), ...ruleSummary(rules)].map((text) => el("li", {}, text));
  return el("ul", { class: "chips", "aria-label": "Options" }, chips);
}

/**
 * A match's options, and what a player should know of them before it is played.
 * @param {Match} match
 */
export function terms({ rules, kind, status, players, custom_seed, is_host }) {
  const bots = status === "waiting" ? players.map((player) => player.bot_level) : [];
  const notes = [
    ...(custom_seed && !is_host ? [CHOSEN_SEED] : []),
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
    el("h2", { class: "eyebrow" }, "Options"),
    terms(match),
    seed !== null && el("p", { class: "muted" }, "Seed, to repeat this deal: ", el("code", {}, isolate(seed))),
  );
}
