// The two ways to play that lead the home screen: a rated match, and today's challenge.

/** @import { Daily, User } from "contract" */
import { getDaily } from "../api/arena.js";
import { savedName } from "../storage.js";
import { el, fill } from "../ui/dom.js";
import { form, inputOf, nameField, textOf } from "../ui/forms.js";
import { complain, go } from "../ui/page.js";
import { count } from "../ui/words.js";
import { loadMe, nameMe, savedUser } from "./me.js";
import { streak } from "./words.js";

/**
 * A name and a button that make the token a user.
 * @type {(signal: AbortSignal, action: string, next: () => void | Promise<void>) => HTMLFormElement}
 */
export function nameForm(signal, action, next) {
  /** @param {FormData} data */
  async function submit(data) {
    await nameMe(textOf(data, "name"), signal);
    await next();
  }
  // A match against a bot shares the home screen's field, and its faults name players[0].
  const name = nameField({ "data-field": "players[0]", enterkeyhint: "go" });
  const element = form(submit, name, el("button", { class: "button primary" }, action));
  element.classList.add("entry");
  return element;
}

/**
 * Both show at once, and their news is filled in when it comes.
 * @param {AbortSignal} signal
 */
export function leadingWays(signal) {
  const playNow = nameForm(signal, "Play now", () => go("/play"));
  const standing = el("span", {}, "Race a stranger, for a rating.");
  const note = el("p", { class: "lead-note" }, standing, " ", el("a", { href: "#/leaderboard" }, "Leaderboard"));
  const news = el("p", { class: "muted" }, "One deal for everyone.");
  const leaf = el("span", { class: "tile", "aria-hidden": "true" });
  const daily = el(
    "a",
    { class: "card daily-card", href: "#/daily" },
    leaf,
    el("div", {}, el("h2", {}, "Today’s challenge"), news),
  );

  async function load() {
    const name = inputOf(playNow);
    const [user, today] = await Promise.all([savedUser.get() && loadMe(signal), getDaily({ limit: "1" }, signal)]);
    // The user may have been renamed on another device. A field that has been typed in ignores its default.
    name.defaultValue = savedName.get() ?? "";
    if (user?.recent.length) fill(standing, el("a", { href: "#/me" }, `Your rating: ${user.rating}`));
    leaf.dataset.day = String(new Date(today.date).getUTCDate());
    const text = dailyNews(today, user);
    if (text) fill(news, text);
  }
  load().catch(complain);
  return { playNow, note, daily };
}

/** @type {(today: Daily, user: User | null) => string | null} */
function dailyNews({ you, finishers }, user) {
  if (you?.rank) return `Done in ${count(you.turns ?? 0, "turn")}: rank ${you.rank} of ${finishers}.`;
  if (you) return "See your attempt and the ranking.";
  return user?.daily_streak ? `Play to make it ${streak(user.daily_streak + 1)}.` : null;
}
