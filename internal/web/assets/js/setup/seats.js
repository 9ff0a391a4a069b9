// The part of the set-up form that says who plays, for each way of playing.

import { t } from "../language/text.js";
/** @import { BotLevel, CreateMatchRequest } from "contract" */
/** @import { Draft } from "../ui/draft.js" */
import { isPupil, savedPupil } from "../storage.js";
import { el } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { checkField, inputOf, nameField, numberField, selectField, takeName, textField, textOf } from "../ui/forms.js";
import { seatName } from "../ui/words.js";

const MAX_SEATS = 8;
const MIN_SEATS = 2;

/**
 * @typedef {object} Seats
 * @property {HTMLElement[]} fields
 * @property {(data: FormData) => CreateMatchRequest} read
 * @property {() => void} [update] makes the fields agree with each other after a change
 */

/** @returns {Seats} */
export function practiceSeat() {
  const pupil = isPupil() && savedPupil.get();
  if (pupil) return { fields: [], read: () => ({ players: [seatName(pupil.name)] }) };
  const name = nameField({ placeholder: t("default-name"), "data-field": "players[0]" });
  name.classList.add("wide");
  return { fields: [name], read: (data) => ({ players: [takeName(data)] }) };
}

/** @returns {Seats} */
export function botSeats() {
  const player = practiceSeat();
  return {
    fields: [...player.fields, ...botFields(1)],
    read: (data) => ({ ...player.read(data), bots: readBots(data) }),
  };
}

/**
 * @param {Draft} draft
 * @returns {Seats}
 */
export function localSeats(draft) {
  const players = Array.from({ length: MAX_SEATS }, (_, i) =>
    textField(t("player-number", { number: i + 1 }), {
      name: `player_${i + 1}`,
      "data-player": i + 1,
      maxlength: 32,
      dir: "auto",
      required: i < MIN_SEATS,
    }),
  );
  const inputs = players.map(inputOf);
  const add = el("button", { type: "button", class: "link wide", onclick: addPlayer }, t("add-player"));
  let shown = 1 + inputs.findLastIndex((input) => input.required || draft.has(input.name));

  function addPlayer() {
    shown++;
    update();
    inputs[shown - 1]?.focus();
  }

  function update() {
    for (const [i, player] of players.entries()) player.hidden = i >= shown;
    add.hidden = shown === MAX_SEATS;
  }

  function read() {
    // Blank extra fields are left out, so a name's place in the request may differ from its place in the form.
    const seated = inputs.filter((input) => input.required || input.value.trim());
    for (const input of inputs) input.dataset.field = `players[${seated.indexOf(input)}]`;
    return { players: seated.map((input) => input.value) };
  }
  return { fields: [...players, add], read, update };
}

/** @returns {Seats} */
export function onlineSeats() {
  const name = nameField({ required: true, "data-field": "players[0]" });
  const others = numberField(t("open-seats"), "open_seats", { value: 1, min: 1, max: MAX_SEATS });
  const watch = checkField(t("no-seat"), t("no-seat-hint"), { name: "no_seat" });
  const [bots, level] = botFields(0);

  function update() {
    inputOf(name).disabled = inputOf(watch).checked;
    inputOf(level).disabled = !(inputOf(bots).valueAsNumber > 0);
  }

  /** @param {FormData} data */
  function read(data) {
    const players = data.has("no_seat") ? [] : [takeName(data)];
    const seats = { players, bots: readBots(data), open_seats: Number(data.get("open_seats")) };
    const total = players.length + seats.bots.length + seats.open_seats;
    if (total < MIN_SEATS || total > MAX_SEATS) {
      throw new FieldFault("open_seats", t("seats-wrong", { min: MIN_SEATS, max: MAX_SEATS, total }));
    }
    return seats;
  }
  return { fields: [name, others, bots, level, watch], read, update };
}

/** @type {(fewest: number) => [count: HTMLElement, level: HTMLElement]} */
function botFields(fewest) {
  return [
    numberField(t("bots"), "bots", { value: fewest, min: fewest, max: MAX_SEATS - 1 }),
    selectField(t("bots-level"), "level", [
      ["easy", t("easy")],
      ["medium", t("medium")],
      ["hard", t("hard")],
    ]),
  ];
}

/**
 * The level of the bots, if there are any. It takes a form that is still being filled in.
 * @type {(data: FormData) => BotLevel[]}
 */
export const botLevels = (data) => (Number(data.get("bots")) > 0 ? [/** @type {BotLevel} */ (data.get("level"))] : []);

/** @type {(data: FormData) => BotLevel[]} */
const readBots = (data) => Array(Number(data.get("bots"))).fill(textOf(data, "level"));
