/** @import { BotLevel } from "contract" */
import { createMatch } from "../api/routes.js";
import { codeCard } from "../match/code.js";
import { el, spoken } from "../ui/dom.js";
import { form, nameField, takeName, textOf } from "../ui/forms.js";
import { go, show } from "../ui/page.js";
import { targetDisc, tileRow } from "../ui/tiles.js";
import { capital } from "../ui/words.js";

/** @type {Record<BotLevel, string>} */
const BOTS = { easy: "Up to 2 digits", medium: "Up to 3 digits", hard: "Always the best play" };

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const ways = el(
    "div",
    { class: "ways" },
    codeCard(signal),
    way("Share one screen", "Two to eight players take turns on this device.", "#/new/local", "Choose players"),
    way("Host online", "Get a code and a link for your friends to join.", "#/new/online", "Open a table"),
  );
  const hero = el("div", { class: "hero" }, pitch(), quickStart(signal));
  show("Play", el("div", { class: "stack" }, hero, ways));
}

function pitch() {
  const example = tileRow([..."5×2−1"], "example", "5 times 2 minus 1 makes");
  return el(
    "div",
    { class: "pitch felt" },
    el("h1", {}, "Hit the target. ", el("em", {}, "Empty your hand.")),
    el("p", {}, "Make the number from your digits. Those you use are gone, and the first empty hand wins."),
    el("div", { class: "equation" }, example, targetDisc(9)),
  );
}

/** @param {AbortSignal} signal */
function quickStart(signal) {
  /** @param {FormData} data */
  async function play(data) {
    const bots = [/** @type {BotLevel} */ (textOf(data, "level"))];
    const { match } = await createMatch({ players: [takeName(data)], bots, rules: { finish_round: true } }, signal);
    go(`/match/${match.id}`);
  }
  const levels = Object.entries(BOTS).map(([value, hint]) =>
    el(
      "button",
      { class: "button primary", name: "level", value },
      capital(value),
      spoken(" bot: "),
      el("small", {}, hint),
    ),
  );
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, "Play a bot"),
    form(
      play,
      nameField({ placeholder: "Player", "data-field": "players[0]" }),
      el("div", { class: "levels" }, levels),
    ),
    el("a", { class: "link", href: "#/new/bot" }, "More bots and options"),
  );
}

/** @type {(title: string, text: string, href: string, action: string) => HTMLElement} */
function way(title, text, href, action) {
  const link = el("a", { class: "button", href }, action);
  return el("section", { class: "card stack" }, el("h2", {}, title), el("p", { class: "muted" }, text), link);
}
