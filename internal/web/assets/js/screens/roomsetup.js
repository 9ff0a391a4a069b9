// Opens a room for anyone with its code, or a lesson or homework for a class.

/** @import { CreateRoomRequest } from "contract" */
import { listClassRooms } from "../api/classes.js";
import { duel } from "../api/duel.js";
import { createRoom, startRoom } from "../api/rooms.js";
import { ownClass } from "../class/own.js";
import { duration } from "../language/format.js";
import { isolate, t } from "../language/text.js";
import { UNLIMITED_MINUTES } from "../room/time.js";
import { Levels, levelOf, setFields } from "../setup/levels.js";
import { Options } from "../setup/options.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { FieldFault } from "../ui/faults.js";
import { field, form, inputOf, selectField, textField, textOf } from "../ui/forms.js";
import { complain, show } from "../ui/page.js";

const MINUTES = [5, 10, 15, 20, 30, 45, 60, 120];
const HOMEWORK = { usualDays: 7, mostDays: 13, mostMinutes: 20_160 };

const kinds = () => ({
  room: {
    title: t("open-room"),
    about: t("room-about"),
    action: t("room-open-it"),
    name: t("room-default-name"),
  },
  lesson: {
    title: t("open-lesson"),
    about: t("lesson-about"),
    action: t("lesson-open-it"),
    name: t("lesson"),
  },
  homework: {
    title: t("set-homework"),
    about: t("homework-about"),
    action: t("homework-set-it"),
    name: t("homework"),
  },
});

/** @type {(signal: AbortSignal, classId?: string, purpose?: string) => Promise<void>} */
export async function roomSetupScreen(signal, classId, purpose = "room") {
  const solo = purpose === "homework";
  const [group, lastLevel] = classId
    ? await Promise.all([ownClass(classId, signal), findLastLevel(classId, signal)])
    : [];
  const words = kinds()[/** @type {keyof ReturnType<typeof kinds>} */ (purpose)];
  const levels = new Levels();
  const options = new Options({ race: true, practice: solo });
  const draft = new Draft(`setup:${purpose}`);
  const more = el(
    "details",
    { class: "card more" },
    el("summary", {}, t("more-options")),
    el("div", { class: "fields" }, options.fields),
  );
  const name = textField(t("room-name"), { name: "name", dir: "auto", maxlength: 32 });
  const defaultName = () => (group && levels.name) || words.name;

  /** @param {FormData} data */
  async function create(data) {
    const minutes = solo ? minutesUntilEndOf(textOf(data, "day")) : Number(data.get("minutes"));
    try {
      const rules = options.read(data);
      await open(
        { name: textOf(data, "name") || defaultName(), minutes, rules, group_id: classId, solo },
        draft,
        signal,
      );
    } catch (error) {
      more.open = true;
      throw error;
    }
  }
  const setup = form(
    create,
    el("div", { class: "card fields" }, name, solo ? dayField() : minutesField(), levels.element),
    more,
    options.summary,
    options.caveats,
    el("button", { class: "button primary" }, words.action),
  );
  /** @param {Event} [event] */
  function update(event) {
    levels.update(setup, event?.target ?? null);
    options.update(setup);
    inputOf(name).placeholder = defaultName();
  }
  // Without a clock, a member who walks away would hold up their opponent.
  if (!solo) setFields(setup, { minutes: 20, turn_seconds: 60 });
  setFields(setup, lastLevel?.rules ?? {});
  // Before the draft's own listener, so that it saves what a level has filled in.
  setup.addEventListener("input", update);
  draft.attach(setup);
  // The browser cannot point at a field that is folded away.
  more.addEventListener("invalid", () => more.toggleAttribute("open", true), { capture: true });
  update();
  const heading = [
    group && el("a", { class: "link", href: `#/class/${group.id}` }, isolate(group.name)),
    el("h1", {}, words.title),
    el("p", { class: "muted" }, words.about),
  ];
  show(words.title, el("div", { class: "narrow stack" }, heading, setup));
}

/** @type {(classId: string, signal: AbortSignal) => Promise<ReturnType<typeof levelOf>>} */
async function findLastLevel(classId, signal) {
  // If the class cannot be read, its own request says why.
  const page = await listClassRooms(classId, { limit: 1 }, signal).catch(() => null);
  return page?.rooms[0] && levelOf(page.rooms[0].rules);
}

/** @type {(request: CreateRoomRequest, draft: Draft, signal: AbortSignal) => Promise<void>} */
async function open(request, draft, signal) {
  const { room } = await createRoom(request, signal);
  // The next room should not inherit options that are folded away.
  draft.clear();
  // If this fails, the host's view has the button.
  if (room.solo) await startRoom(room.id, signal).catch(complain);
  signal.throwIfAborted();
  // Back should not lead to a form that would open a second room.
  location.replace(`#/room/${room.id}/${room.solo ? "host" : "screen"}`);
}

function minutesField() {
  return selectField(t("room-minutes"), "minutes", [
    ...MINUTES.map((n) => /** @type {[number, string]} */ ([n, duration(60 * n)])),
    [UNLIMITED_MINUTES, t("room-unlimited")],
  ]);
}

function dayField() {
  const range = { value: dayAfter(HOMEWORK.usualDays), min: dayAfter(0), max: dayAfter(HOMEWORK.mostDays) };
  return field(t("last-day"), el("input", { type: "date", name: "day", required: true, ...range }));
}

/**
 * A day by the teacher's own time zone, as a date field has it.
 * @param {number} days from today
 */
function dayAfter(days) {
  const now = new Date(duel.now());
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

/**
 * It ends just before midnight, so that the day that is shown is the one that was chosen.
 * @param {string} day
 */
function minutesUntilEndOf(day) {
  const minutes = Math.floor((new Date(`${day}T23:59:30`).getTime() - duel.now()) / 60_000);
  if (!(minutes >= 1)) throw new FieldFault("day", t("day-over"));
  return Math.min(minutes, HOMEWORK.mostMinutes);
}
