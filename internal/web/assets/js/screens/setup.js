/** @import { Defaults } from "../setup/options.js" */
/** @import { Seats } from "../setup/seats.js" */
import { createMatch } from "../api/routes.js";
import { Levels } from "../setup/levels.js";
import { Options } from "../setup/options.js";
import { botLevels, botSeats, localSeats, onlineSeats, practiceSeat } from "../setup/seats.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { form, textField, textOf } from "../ui/forms.js";
import { go, show } from "../ui/page.js";

/** @typedef {{title: string, action: string, seats: (draft: Draft) => Seats, defaults: Defaults}} Mode */

/** @type {Record<string, Mode>} */
const MODES = {
  bot: { title: "Play bots", action: "Deal", seats: botSeats, defaults: { race: true, finishRound: true } },
  local: { title: "Share one screen", action: "Deal", seats: localSeats, defaults: { race: false, oneScreen: true } },
  online: { title: "Host online", action: "Open the table", seats: onlineSeats, defaults: { race: true } },
  practice: { title: "Practice", action: "Deal", seats: practiceSeat, defaults: { race: true, practice: true } },
};

/** @type {(signal: AbortSignal, name: string) => void} */
export function setupScreen(signal, name) {
  const mode = /** @type {Mode} */ (MODES[name]);
  const draft = new Draft(`setup:${name}`);
  const seats = mode.seats(draft);
  const options = new Options(mode.defaults);
  const levels = mode.defaults.practice ? new Levels() : null;
  const seed = textField("Seed", { name: "seed", placeholder: "Any text, to repeat a deal" });
  seed.classList.add("wide");

  /** @param {FormData} data */
  async function create(data) {
    const request = { ...seats.read(data), rules: options.read(data), seed: textOf(data, "seed") || null };
    const { match } = await createMatch(request, signal);
    go(`/match/${match.id}`);
  }
  const setup = form(
    create,
    seats.fields.length > 0 && group("Players", seats.fields),
    levels && group("Level", [levels.element]),
    group("Options", [...options.fields, seed]),
    options.caveats,
    el("button", { class: "button primary" }, mode.action),
  );
  /** @param {Event} [event] */
  function update(event) {
    levels?.update(setup, event?.target ?? null);
    seats.update?.();
    options.update(setup, botLevels(new FormData(setup)));
  }
  // Before the draft's own listener, so that it saves what a level has filled in.
  setup.addEventListener("input", update);
  draft.attach(setup);
  update();
  show(mode.title, el("div", { class: "narrow stack" }, el("h1", {}, mode.title), setup));
}

/** @type {(title: string, fields: HTMLElement[]) => HTMLElement} */
function group(title, fields) {
  return el("fieldset", { class: "card" }, el("legend", {}, title), el("div", { class: "fields" }, fields));
}
