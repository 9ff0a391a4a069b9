/** @import { PlainId } from "../../../types/messages.js" */
/** @import { Defaults } from "../setup/options.js" */
/** @import { Seats } from "../setup/seats.js" */
import { createMatch } from "../api/routes.js";
import { t } from "../language/text.js";
import { Levels } from "../setup/levels.js";
import { Options } from "../setup/options.js";
import { botLevels, botSeats, localSeats, onlineSeats, practiceSeat } from "../setup/seats.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { form, textField, textOf } from "../ui/forms.js";
import { go, show } from "../ui/page.js";

/** @typedef {{title: PlainId, action: PlainId, seats: (draft: Draft) => Seats, defaults: Defaults}} Mode */

/** @type {Record<string, Mode>} */
const MODES = {
  bot: { title: "setup-bots", action: "deal", seats: botSeats, defaults: { race: true, finishRound: true } },
  local: { title: "one-screen", action: "deal", seats: localSeats, defaults: { race: false, oneScreen: true } },
  online: { title: "host-online", action: "setup-open-table", seats: onlineSeats, defaults: { race: true } },
  practice: { title: "practice", action: "deal", seats: practiceSeat, defaults: { race: true, practice: true } },
};

/** @type {(signal: AbortSignal, name: string) => void} */
export function setupScreen(signal, name) {
  const mode = /** @type {Mode} */ (MODES[name]);
  const draft = new Draft(`setup:${name}`);
  const seats = mode.seats(draft);
  const options = new Options(mode.defaults);
  const levels = mode.defaults.practice ? new Levels() : null;
  const seed = textField(t("seed"), { name: "seed", placeholder: t("seed-hint") });
  seed.classList.add("wide");

  /** @param {FormData} data */
  async function create(data) {
    const request = { ...seats.read(data), rules: options.read(data), seed: textOf(data, "seed") || null };
    const { match } = await createMatch(request, signal);
    go(`/match/${match.id}`);
  }
  const setup = form(
    create,
    seats.fields.length > 0 && group(t("players"), seats.fields),
    levels && group(t("level"), [levels.element]),
    group(t("options"), [...options.fields, seed]),
    options.caveats,
    el("button", { class: "button primary" }, t(mode.action)),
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
  show(t(mode.title), el("div", { class: "narrow stack" }, el("h1", {}, t(mode.title)), setup));
}

/** @type {(title: string, fields: HTMLElement[]) => HTMLElement} */
function group(title, fields) {
  return el("fieldset", { class: "card" }, el("legend", {}, title), el("div", { class: "fields" }, fields));
}
