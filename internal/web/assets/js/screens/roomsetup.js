import { createRoom } from "../api/rooms.js";
import { Levels, setFields } from "../room/levels.js";
import { UNLIMITED_MINUTES } from "../room/time.js";
import { Options } from "../setup/options.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { form, selectField, textField, textOf } from "../ui/forms.js";
import { show } from "../ui/page.js";
import { duration } from "../ui/words.js";

const MINUTES = [5, 10, 15, 20, 30, 45, 60, 120];

// Without a clock, a member who walks away would hold up their opponent.
const DEFAULTS = { minutes: "20", turn_seconds: "60" };

/** @param {AbortSignal} signal */
export function roomSetupScreen(signal) {
  const levels = new Levels();
  const options = new Options({ race: true });
  const more = el(
    "details",
    { class: "card more" },
    el("summary", {}, "More options"),
    el("div", { class: "fields" }, options.fields),
  );
  const name = textField("Name of the room", { name: "name", dir: "auto", maxlength: 32, placeholder: "Class" });
  const minutes = selectField("Time to play", "minutes", [
    ...MINUTES.map((n) => /** @type {[number, string]} */ ([n, duration(60 * n)])),
    [UNLIMITED_MINUTES, "Until I finish it"],
  ]);

  /** @param {FormData} data */
  async function create(data) {
    try {
      const request = { name: textOf(data, "name") || "Class", minutes: Number(data.get("minutes")) };
      const { room } = await createRoom({ ...request, rules: options.read(data) }, signal);
      // Back should not lead to a form that would open a second room.
      location.replace(`#/room/${room.id}/screen`);
    } catch (error) {
      more.open = true;
      throw error;
    }
  }
  const setup = form(
    create,
    el("div", { class: "card fields" }, name, minutes, levels.element),
    more,
    options.caveats,
    el("button", { class: "button primary" }, "Open the room"),
  );
  /** @param {Event} [event] */
  function update(event) {
    levels.update(setup, event?.target ?? null);
    options.update(setup);
  }
  setFields(setup, DEFAULTS);
  // Before the draft's own listener, so that it saves what a level has filled in.
  setup.addEventListener("input", update);
  new Draft("setup:room").attach(setup);
  // The browser cannot point at a field that is folded away.
  more.addEventListener("invalid", () => more.toggleAttribute("open", true), { capture: true });
  update();
  const about = el("p", { class: "muted" }, "Everyone joins with one code, and is paired as soon as someone is free.");
  show("Open a room", el("div", { class: "narrow stack" }, el("h1", {}, "Open a room"), about, setup));
}
