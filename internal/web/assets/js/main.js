/** @import { Catalogue, LoadCatalogue } from "./language/catalogue.js" */
import { ApiError } from "digitduel";
import { ending, takeUpIdentity } from "./account/identity.js";
import { showBadge } from "./activity/badge.js";
import { activity, followMatches } from "./activity/matches.js";
import { reportUnanswered, showCall, showConnection } from "./activity/notices.js";
import { isGone } from "./api/call.js";
import { connection, storedTokenChanged } from "./api/duel.js";
import { sendMovesOfEarlierRelease } from "./api/legacy.js";
import { typeWesternDigits } from "./language/digits.js";
import { followLanguageSwitch, showLanguage } from "./language/switch.js";
import { t } from "./language/text.js";
import { normalizeCode, showWrongCode } from "./match/code.js";
import { ownMatchOnly, showOutOfBounds } from "./pupil/bounds.js";
import { pupilHome } from "./pupil/home.js";
import { askWhoIsNext, beginVisitByLink, claimHistoryEntry, endVisit, showWhoPlays } from "./pupil/visit.js";
import { cardScreen } from "./screens/card.js";
import { cardsScreen } from "./screens/cards.js";
import { classScreen } from "./screens/class.js";
import { classesScreen } from "./screens/classes.js";
import { dailyScreen } from "./screens/daily.js";
import { deckScreen } from "./screens/deck.js";
import { homeScreen } from "./screens/home.js";
import { coveredHostScreen, hostScreen } from "./screens/host.js";
import { joinScreen } from "./screens/join.js";
import { leaderboardScreen } from "./screens/leaderboard.js";
import { matchScreen } from "./screens/match.js";
import { matchesScreen } from "./screens/matches.js";
import { operatorScreen } from "./screens/operator.js";
import { playScreen } from "./screens/play.js";
import { ownProfileScreen, profileScreen } from "./screens/profile.js";
import { progressScreen } from "./screens/progress.js";
import { projectorScreen } from "./screens/projector.js";
import { replayScreen } from "./screens/replay.js";
import { reviewScreen } from "./screens/review.js";
import { roomScreen } from "./screens/room.js";
import { roomsScreen } from "./screens/rooms.js";
import { roomSetupScreen } from "./screens/roomsetup.js";
import { setupScreen } from "./screens/setup.js";
import { turnsScreen } from "./screens/turns.js";
import { watchScreen } from "./screens/watch.js";
import { isPupil } from "./storage.js";
import { byId, el, fill, ignoreTaps } from "./ui/dom.js";
import { clearComplaint, closeRules, messageOf, openRules, show } from "./ui/page.js";

/**
 * A screen shows itself, and works until its signal aborts. It gets what its pattern captures.
 * @typedef {[RegExp, (signal: AbortSignal, ...captured: string[]) => void | Promise<void>]} Route
 */

/** @type {Route[]} These lead to no stranger. */
const FOR_PUPILS_TOO = [
  [/^$/, (signal) => (isPupil() ? pupilHome(signal) : homeScreen(signal))],
  [/^\/card$/, cardScreen],
  [/^\/new\/(bot|practice)$/, setupScreen],
  [/^\/match\/([\w-]+)$/, ownMatchOnly(matchScreen)],
  [/^\/replay\/([\w-]+)(?:\/(\d+))?$/, ownMatchOnly(replayScreen)],
  [/^\/review\/([\w-]+)\/(\d+)$/, ownMatchOnly(reviewScreen)],
  [/^\/matches$/, matchesScreen],
  [/^\/rooms$/, roomsScreen],
  [/^\/room\/([\w-]+)(\/play)?$/, roomScreen],
  [/^\/room\/([\w-]+)\/turns\/([\w-]+)$/, turnsScreen],
];

/** @type {Route[]} */
const ROUTES = [
  ...FOR_PUPILS_TOO,
  [/^\/join\/([^/]+)$/, joinScreen],
  [/^\/play$/, playScreen],
  [/^\/daily(?:\/([\d-]+))?$/, dailyScreen],
  [/^\/leaderboard$/, leaderboardScreen],
  [/^\/me$/, ownProfileScreen],
  [/^\/user\/([\w-]+)$/, profileScreen],
  [/^\/new\/(local|online)$/, setupScreen],
  [/^\/new\/room$/, roomSetupScreen],
  [/^\/room\/([\w-]+)\/screen$/, projectorScreen],
  [/^\/room\/([\w-]+)\/private$/, coveredHostScreen],
  [/^\/room\/([\w-]+)\/host$/, hostScreen],
  [/^\/room\/([\w-]+)\/(screen|host)\/([\w-]+)$/, watchScreen],
  [/^\/classes$/, classesScreen],
  [/^\/class\/([\w-]+)$/, classScreen],
  [/^\/class\/([\w-]+)\/(lesson|homework)$/, roomSetupScreen],
  [/^\/class\/([\w-]+)\/cards$/, cardsScreen],
  [/^\/class\/([\w-]+)\/progress$/, progressScreen],
  [/^\/deck$/, deckScreen],
  [/^\/operator$/, operatorScreen],
];

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const path = currentPath();
  if (!claimHistoryEntry()) return askWhoIsNext();
  // The advice to type a card's code is of use only where there is a box for it.
  if (ending.get() === "pupil" && !["", "/card"].includes(path)) ending.set(null);
  clearComplaint();
  closeRules();
  markCurrentLink(path);
  // A new screen starts at the top, which can put the header under a second tap.
  if (scrollY > 0) ignoreTaps(byId("header"));
  fill(byId("screen"), el("p", { class: "loading" }, t("loading")));

  try {
    const identity = takeUpIdentity(signal);
    // The last child's name must go even while there is no network.
    showWhoPlays();
    await identity;
    signal.throwIfAborted();
    const [pattern, screen] = (isPupil() ? FOR_PUPILS_TOO : ROUTES).find(([pattern]) => pattern.test(path)) ?? [];
    followMatches(path, signal);
    showActivity();
    if (!pattern && isPupil()) return showOutOfBounds();
    if (!pattern || !screen) return showError(t("nothing-here"), t("dead-link"));
    await screen(signal, ...(path.match(pattern)?.slice(1) ?? []));
  } catch (error) {
    if (signal.aborted) return;
    if (isPupil() && isForbidden(error)) return showOutOfBounds();
    showError(titleOf(error), messageOf(error));
  }
}

/** @param {unknown} error */
const isForbidden = (error) => error instanceof ApiError && error.code === "not_allowed";

/** @param {unknown} error */
function titleOf(error) {
  if (isForbidden(error)) return t("not-available");
  return isGone(error) ? t("nothing-here") : t("went-wrong");
}

/** The route in the address. A link copied from a message may have gained punctuation or changed case. */
function currentPath() {
  return location.hash
    .slice(1)
    .replace(/[/.,;:!?)]+$/, "")
    .toLowerCase();
}

/** @type {(title: string, detail: string) => void} */
function showError(title, detail) {
  const home = currentPath()
    ? el("a", { class: "button primary", href: "#/" }, t("back-to-start"))
    : el("button", { class: "button primary", onclick: route }, t("try-again"));
  show(title, el("div", { class: "narrow card stack centred" }, el("h1", {}, title), el("p", {}, detail), home));
}

/** @param {string} path */
function markCurrentLink(path) {
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${path}` ? "page" : null;
  }
}

function showActivity() {
  showBadge(currentPath());
  showCall(currentPath());
  showConnection();
}

/**
 * Called by start.js, once the player's language has loaded.
 * @type {(catalogue: Catalogue, load: LoadCatalogue, scanned: string) => Promise<void>}
 */
export async function start(catalogue, load, scanned) {
  showLanguage(catalogue);
  // No screen is drawn before this, since drawing another would abort the sign-in.
  const code = normalizeCode(scanned);
  const refusal = code && (await beginVisitByLink(code).catch((error) => error));
  followLanguageSwitch(load);
  activity.addEventListener("change", showActivity);
  connection.addEventListener("open", reportUnanswered);
  connection.addEventListener("change", showConnection);
  for (const type of ["online", "offline"]) addEventListener(type, showConnection);
  // Another tab has become someone else, or a page has come back from the browser's cache after that.
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => storedTokenChanged() && route());
  byId("not-me").addEventListener("click", endVisit);
  byId("open-rules").addEventListener("click", openRules);
  addEventListener("beforeinput", typeWesternDigits);
  addEventListener("hashchange", route);
  const drawn = route();
  // With storage blocked, there are none.
  sendMovesOfEarlierRelease().catch(() => {});
  await drawn;
  if (refusal) showWrongCode(visit.signal, code, isGone(refusal) ? undefined : messageOf(refusal));
}
