/** @import { Match, RoomSummary } from "contract" */
import { listRooms } from "../api/rooms.js";
import { t } from "../language/text.js";
import { isWithPeople, peopleFirst } from "../list/load.js";
import { MatchRow } from "../list/row.js";
import { ownPlayers } from "../match/turn.js";
import { roomRow } from "../room/row.js";
import { byId, el, ignoreTaps, refill } from "../ui/dom.js";
import { complain } from "../ui/page.js";
import { whenBack } from "../ui/time.js";
import { activity, unfinished } from "./matches.js";

const MATCHES_SHOWN = 3;
const ROOMS_SHOWN = 2;
const ROOMS_SEARCHED = 20;

/**
 * The home screen's list of what the player can go back to.
 * @param {AbortSignal} signal
 * @param {boolean} withRooms
 */
export function ongoing(signal, withRooms = true) {
  const list = el("ul", { class: "matches" });
  const section = el("section", { class: "ongoing stack", "aria-label": t("ongoing") }, list);
  /** @type {RoomSummary[]} */
  let rooms = [];

  function update() {
    const matches = worthShowing();
    const before = list.childElementCount;
    const rows = () => [...matches.map((match) => matchRow(match, signal)), ...rooms.map(roomRow)];
    refill(list, [matches.map(({ id, version }) => [id, version]), rooms], rows);
    section.hidden = list.childElementCount === 0;
    // It stands above the screen's other controls, and moves them.
    if (list.childElementCount !== before) ignoreTaps(byId("screen"));
  }

  async function loadRooms() {
    if (!withRooms) return;
    const page = await listRooms({ limit: ROOMS_SEARCHED }, signal);
    rooms = page.rooms.filter(({ status }) => status !== "finished").slice(0, ROOMS_SHOWN);
    update();
  }
  const refresh = () => loadRooms().catch(complain);
  activity.addEventListener("change", update, { signal });
  whenBack(signal, refresh);
  update();
  refresh();
  return section;
}

/** Of the matches that nobody else waits in, only the newest is likely to be wanted. */
function worthShowing() {
  const own = unfinished.filter((match) => match.status === "waiting" || ownPlayers(match).length > 0);
  const alone = own.find((match) => !isWithPeople(match));
  return peopleFirst(own.filter((match) => isWithPeople(match) || match === alone)).slice(0, MATCHES_SHOWN);
}

/** @type {(match: Match, signal: AbortSignal) => HTMLElement} */
function matchRow(match, signal) {
  const row = new MatchRow(match, signal, () => {});
  row.update(match);
  return el("li", { class: row.element.className }, row.link);
}
