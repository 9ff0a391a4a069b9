// A daily result as a few lines of text. They give no digit, target or expression, and no link to the match.

/** @import { Daily, Game } from "contract" */
import { el, fill } from "../ui/dom.js";
import { announce, openDialog } from "../ui/page.js";
import { count } from "../ui/words.js";
import { dayName, stopwatch, streak } from "./words.js";

/**
 * A square for each game: green if it took one turn, yellow if two, and orange if more.
 * @param {Game[]} games
 */
const squares = (games) => games.map(({ rounds }) => ["🟩", "🟨"][rounds - 1] ?? "🟧").join("");

/** @type {(daily: Daily, games: Game[], streakDays: number) => string} */
export function resultText({ date, finishers, you }, games, streakDays) {
  return [
    `Digit Duel, ${dayName(date)}`,
    `${squares(games)} ${count(you?.turns ?? 0, "turn")} in ${stopwatch(you?.milliseconds ?? 0)}`.trim(),
    `Rank ${you?.rank} of ${finishers}${streakDays > 1 ? ` · ${streak(streakDays)}` : ""}`,
    new URL("#/daily", location.href).href,
  ].join("\n");
}

/** @param {string} text */
export function shareButton(text) {
  const label = "Share result";
  const button = el("button", { class: "button primary", onclick: share }, label);
  button.addEventListener("blur", () => fill(button, label));
  async function share() {
    try {
      await navigator.clipboard.writeText(text);
      fill(button, "Copied");
      announce("Your result was copied.");
    } catch {
      // There is no clipboard on plain HTTP, and prompt() would join the lines.
      const box = el("textarea", { readonly: true, rows: 5, translate: "no", "aria-label": "Your result" }, text);
      const done = el("form", { method: "dialog", class: "actions" }, el("button", { class: "button" }, "Done"));
      openDialog("Copy your result", el("div", { class: "field" }, box), done);
      box.select();
    }
  }
  return button;
}
