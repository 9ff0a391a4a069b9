// A pupil's home screen: her name, what is open for her class, and practice.

/** @import { CreateMatchRequest, RoomSummary } from "contract" */
import { ongoing } from "../activity/ongoing.js";
import { getClass, listClassRooms } from "../api/classes.js";
import { joinRoom } from "../api/rooms.js";
import { createMatch } from "../api/routes.js";
import { isolate, t } from "../language/text.js";
import { rememberMembership } from "../room/membership.js";
import { dueDay } from "../room/words.js";
import { LEVELS } from "../setup/levels.js";
import { PAUSE_SECONDS } from "../setup/options.js";
import { savedPupil } from "../storage.js";
import { el, ignoreTaps, refill, spoken } from "../ui/dom.js";
import { busyButton, complain, go, show } from "../ui/page.js";
import { every } from "../ui/time.js";
import { seatName } from "../ui/words.js";
import { showWhoPlays } from "./visit.js";

const LOOK_MS = 5000;
const ROOMS_SEARCHED = 50;

/** @param {AbortSignal} signal */
export async function pupilHome(signal) {
  const pupil = savedPupil.get();
  if (!pupil) return;
  const open = el("div", { class: "stack open-rooms" });
  const findOpen = async () => {
    const { rooms } = await listClassRooms(pupil.classId, { limit: ROOMS_SEARCHED }, signal);
    // Lessons come before homework.
    return rooms.filter(({ status }) => status !== "finished").toSorted((a, b) => Number(a.solo) - Number(b.solo));
  };
  const [group, rooms] = await Promise.all([getClass(pupil.classId, signal), findOpen()]);
  const name = group.you?.name ?? pupil.name;
  if (name !== pupil.name && savedPupil.get()?.token === pupil.token) savedPupil.set({ ...pupil, name });
  showWhoPlays();

  const greeting = el(
    "div",
    { class: "felt stack centred" },
    el("p", { class: "eyebrow" }, isolate(group.name)),
    el("h1", {}, t("hello", { name: isolate(name) })),
    open,
  );
  const earlier = el("a", { class: "link", href: "#/rooms" }, t("my-lessons"));
  const screen = el(
    "div",
    { class: "narrow stack" },
    greeting,
    ongoing(signal, false),
    practice(name, signal),
    earlier,
  );

  /** @param {RoomSummary[]} rooms */
  function update(rooms) {
    const nothing = el("p", { class: "muted" }, t("nothing-open"));
    const build = () => (rooms.length > 0 ? rooms.map((room) => roomButton(room, signal)) : nothing);
    const key = rooms.map(({ id, name, your_member_id }) => [id, name, your_member_id]);
    if (refill(open, key, build)) ignoreTaps(screen);
  }
  update(rooms);
  let looking = false;
  every(LOOK_MS, signal, async () => {
    if (looking || document.hidden) return;
    looking = true;
    await findOpen().then(update, complain);
    looking = false;
  });
  show(t("home-title"), screen);
}

/** @type {(room: RoomSummary, signal: AbortSignal) => HTMLElement} */
function roomButton(room, signal) {
  async function enter() {
    if (!room.your_member_id) rememberMembership((await joinRoom({ code: room.join_code ?? "" }, signal)).room);
    go(`/room/${room.id}/play`);
  }
  const kind = room.solo ? dueDay(room) : t("lesson");
  return busyButton(
    [isolate(room.name), spoken(": "), el("small", {}, kind)],
    room.solo ? "button" : "button primary",
    enter,
  );
}

/** @type {(name: string, signal: AbortSignal) => HTMLElement} */
function practice(name, signal) {
  /** @param {CreateMatchRequest} request */
  const start = async (request) => {
    const { match } = await createMatch({ players: [seatName(name)], ...request }, signal);
    go(`/match/${match.id}`);
  };
  const levels = LEVELS.map(({ label, hint, rules }) =>
    busyButton([t(label), spoken(": "), el("small", {}, t(hint))], "button", () =>
      start({ rules: { ...rules, race: true } }),
    ),
  );
  const race = () => start({ bots: ["easy"], rules: { race: true, pause_seconds: PAUSE_SECONDS } });
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, t("practice")),
    el("div", { class: "practice-levels" }, levels),
    el(
      "div",
      { class: "tools" },
      busyButton(t("race-bot"), "link", race),
      el("a", { class: "link", href: "#/new/bot" }, t("home-more-bots")),
    ),
  );
}
