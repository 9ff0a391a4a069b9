/** @import { BotLevel, CreateMatchRequest } from "contract" */
import { ongoing } from "../activity/ongoing.js";
import { createMatch } from "../api/routes.js";
import { leadingWays } from "../arena/lead.js";
import { signOf } from "../language/format.js";
import { rich } from "../language/rich.js";
import { t } from "../language/text.js";
import { codeCard } from "../match/code.js";
import { PAUSE_SECONDS, styleSwitch } from "../setup/options.js";
import { hasPublicPlay } from "../site.js";
import { el } from "../ui/dom.js";
import { markFields, unmarkFields } from "../ui/faults.js";
import { form, nameField, takeName, textOf } from "../ui/forms.js";
import { go, show } from "../ui/page.js";
import { targetDisc, tileRow } from "../ui/tiles.js";

/** @typedef {(request: CreateMatchRequest) => Promise<void>} Start opens a match under the name that was typed */

/** Each level's button, and how that bot plays in a race and in a classic match. */
const BOTS = /** @type {const} */ ({
  easy: ["home-easy", "home-easy-race", "home-easy-classic"],
  medium: ["home-medium", "home-medium-race", "home-medium-classic"],
  hard: ["home-hard", "home-hard-race", "home-hard-classic"],
});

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
    linkCard(t("host-online"), t("home-online"), "#/new/online", t("home-open-table")),
    linkCard(t("one-screen"), t("home-one-screen"), "#/new/local", t("home-choose-players")),
    practiceCard(start),
    roomCard(),
  );
  show(t("home-title"), el("div", { class: "stack" }, ongoing(signal), hero, ways));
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
  const example = tileRow([..."5*2-1"].map(signOf), "example", t("home-example"));
  return el(
    "div",
    { class: "pitch felt" },
    el("h1", {}, rich("home-heading")),
    el("p", {}, t("home-pitch")),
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
  const levels = Object.entries(BOTS).map(([value, [label, race, classic]]) =>
    el(
      "button",
      { class: "button", name: "level", value },
      rich(label),
      " ",
      el("small", { class: "if-race" }, t(race)),
      el("small", { class: "if-classic" }, t(classic)),
    ),
  );
  const choices = form(
    play,
    el("div", { class: "heading" }, el("h2", {}, t("home-bot")), styleSwitch(true)),
    el("div", { class: "levels" }, levels),
  );
  const more = el("a", { class: "link", href: "#/new/bot" }, t("home-more-bots"));
  return el("section", { class: "card stack bots" }, choices, more);
}

/** @param {Start} start */
function practiceCard(start) {
  const play = () => start({ rules: { race: true } });
  const actions = el(
    "div",
    { class: "inline" },
    el("button", { class: "button" }, t("home-play-alone")),
    el("a", { class: "button", href: "#/new/practice" }, rich("home-practice-options")),
  );
  return card(t("practice"), t("home-practice"), form(play, actions));
}

function roomCard() {
  const actions = el(
    "div",
    { class: "inline" },
    el("a", { class: "button", href: "#/new/room" }, t("open-room")),
    el("a", { class: "button", href: "#/rooms" }, t("my-rooms")),
    el("a", { class: "button whole-row", href: "#/classes" }, t("my-classes")),
  );
  return card(t("home-rooms"), t("home-rooms-detail"), actions);
}

/** @type {(title: string, text: string, href: string, action: string) => HTMLElement} */
function linkCard(title, text, href, action) {
  return card(title, text, el("a", { class: "button", href }, action));
}

/** @type {(title: string, text: string, action: HTMLElement) => HTMLElement} */
function card(title, text, action) {
  return el("section", { class: "card stack" }, el("h2", {}, title), el("p", { class: "muted" }, text), action);
}
