/** @import { BotLevel, CreateMatchRequest } from "contract" */
import { ongoing } from "../activity/ongoing.js";
import { createMatch } from "../api/routes.js";
import { leadingWays } from "../arena/lead.js";
import { codeCard } from "../match/code.js";
import { PAUSE_SECONDS, styleSwitch } from "../setup/options.js";
import { hasPublicPlay } from "../site.js";
import { el, spoken } from "../ui/dom.js";
import { markFields, unmarkFields } from "../ui/faults.js";
import { form, nameField, takeName, textOf } from "../ui/forms.js";
import { go, show } from "../ui/page.js";
import { targetDisc, tileRow } from "../ui/tiles.js";
import { capital } from "../ui/words.js";

/** @typedef {(request: CreateMatchRequest) => Promise<void>} Start opens a match under the name that was typed */

/** @type {Record<BotLevel, {race: string, classic: string}>} */
const BOTS = {
  easy: { race: "Slow", classic: "Up to 2 digits" },
  medium: { race: "Quicker", classic: "Up to 3 digits" },
  hard: { race: "Never misses", classic: "Best play" },
};

/** @param {AbortSignal} signal */
export function homeScreen(signal) {
  const { hero, nameBox } = hasPublicPlay() ? openLead(signal) : codeLead(signal);

  /** @type {Start} */
  async function start(request) {
    try {
      const { match } = await createMatch({ players: [nameBox.takeName()], ...request }, signal);
      go(`/match/${match.id}`);
    } catch (error) {
      unmarkFields(nameBox.form);
      if (!markFields(nameBox.form, error)) throw error;
    }
  }
  const ways = el(
    "div",
    { class: "ways" },
    botCard(start),
    linkCard("Host online", "Race your friends, who join by a code or a link.", "#/new/online", "Open a table"),
    linkCard("Share one screen", "Two to eight players take turns on this device.", "#/new/local", "Choose players"),
    practiceCard(start),
    roomCard(),
  );
  show("Play", el("div", { class: "stack" }, ongoing(signal), hero, ways));
}

/** @param {AbortSignal} signal */
function openLead(signal) {
  const { playNow, note, daily } = leadingWays(signal);
  return {
    hero: el("div", { class: "hero" }, pitch(playNow.element, note), daily, codeCard(signal)),
    nameBox: playNow,
  };
}

/**
 * With no play among strangers, most who come have been given a code.
 * @param {AbortSignal} signal
 */
function codeLead(signal) {
  const name = form(() => {}, nameField({ "data-field": "players[0]" }));
  name.classList.add("entry", "alone");
  const nameBox = { form: name, takeName: () => takeName(new FormData(name)) };
  return { hero: el("div", { class: "hero by-code" }, codeCard(signal), pitch(name)), nameBox };
}

/** @param {HTMLElement[]} entry */
function pitch(...entry) {
  const example = tileRow([..."5×2−1"], "example", "5 times 2 minus 1 makes");
  return el(
    "div",
    { class: "pitch felt" },
    el("h1", {}, "Hit the target. ", el("em", {}, "Empty your hand.")),
    el("p", {}, "Make the number from your digits. Those you use are gone, and the first empty hand wins."),
    el("div", { class: "equation" }, example, targetDisc(9)),
    el("div", {}, entry),
  );
}

/** @param {Start} start */
function botCard(start) {
  /** @param {FormData} data */
  function play(data) {
    const bots = [/** @type {BotLevel} */ (textOf(data, "level"))];
    const rules = data.get("race") === "true" ? { race: true, pause_seconds: PAUSE_SECONDS } : { finish_round: true };
    return start({ bots, rules });
  }
  const levels = Object.entries(BOTS).map(([value, { race, classic }]) =>
    el(
      "button",
      { class: "button", name: "level", value },
      capital(value),
      spoken(" bot: "),
      el("small", { class: "if-race" }, race),
      el("small", { class: "if-classic" }, classic),
    ),
  );
  const choices = form(
    play,
    el("div", { class: "heading" }, el("h2", {}, "Play a bot"), styleSwitch(true)),
    el("div", { class: "levels" }, levels),
  );
  const more = el("a", { class: "link", href: "#/new/bot" }, "More bots and options");
  return el("section", { class: "card stack bots" }, choices, more);
}

/** @param {Start} start */
function practiceCard(start) {
  const play = () => start({ rules: { race: true } });
  const actions = el(
    "div",
    { class: "inline" },
    el("button", { class: "button" }, "Play alone"),
    el("a", { class: "button", href: "#/new/practice" }, spoken("Practice "), "Options"),
  );
  return card("Practice", "No rival and no clock, and a hint when you want one.", form(play, actions));
}

function roomCard() {
  const actions = el(
    "div",
    { class: "inline" },
    el("a", { class: "button", href: "#/new/room" }, "Open a room"),
    el("a", { class: "button", href: "#/rooms" }, "My rooms"),
    el("a", { class: "button whole-row", href: "#/classes" }, "My classes"),
  );
  return card("A class or a tournament", "Up to 200 under one code, or a class with cards and homework.", actions);
}

/** @type {(title: string, text: string, href: string, action: string) => HTMLElement} */
function linkCard(title, text, href, action) {
  return card(title, text, el("a", { class: "button", href }, action));
}

/** @type {(title: string, text: string, action: HTMLElement) => HTMLElement} */
function card(title, text, action) {
  return el("section", { class: "card stack" }, el("h2", {}, title), el("p", { class: "muted" }, text), action);
}
