/** @import { RatedMatch, User } from "contract" */
import { getUser } from "../api/arena.js";
import { duel } from "../api/duel.js";
import { ratingChart } from "../arena/chart.js";
import { enterKeyButton, showKeyButton } from "../arena/key.js";
import { nameForm } from "../arena/lead.js";
import { forgetMe, loadMe, renameMe } from "../arena/me.js";
import { figures } from "../arena/parts.js";
import { signed, streak, toneOf, untilRanked } from "../arena/words.js";
import { el } from "../ui/dom.js";
import { inputOf } from "../ui/forms.js";
import { announce, askFirst, complain, redraw, show } from "../ui/page.js";
import { capital, isolate } from "../ui/words.js";

const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const DELETE = {
  question: "Delete your profile?",
  detail:
    "Your name, rating and daily ranks go for good, on every device, and a rated or daily match that you are " +
    "playing is resigned. Matches with friends and bots, and your rooms, stay.",
  action: "Yes, delete it",
  refusal: "Keep it",
};

/** @param {AbortSignal} signal */
export async function ownProfileScreen(signal) {
  const user = await loadMe(signal);
  const parts = user
    ? [summary(user, true), history(user, true), renaming(user, signal), devices(signal), deletion(signal)]
    : [noProfile(signal), devices(signal)];
  show("Your profile", el("div", { class: "narrow stack" }, parts));
}

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function profileScreen(signal, id) {
  const user = await getUser(id, signal);
  show(isolate(user.name), el("div", { class: "narrow stack" }, summary(user, false), history(user, false)));
}

/** @type {(user: User, own: boolean) => HTMLElement} */
function summary(user, own) {
  const actions = el(
    "div",
    { class: "actions" },
    own && el("a", { class: "button primary", href: "#/play" }, "Play now"),
    el("a", { class: "button", href: "#/leaderboard" }, "Leaderboard"),
  );
  return el(
    "div",
    { class: "felt stack centred profile" },
    el("h1", {}, isolate(user.name)),
    figures(["Rating", user.rating], ["Won", user.wins], ["Drawn", user.draws], ["Lost", user.losses]),
    user.provisional && el("p", { class: "muted" }, `Provisional: ${untilRanked(user)}`),
    user.daily_streak > 0 && el("p", { class: "streak" }, `Daily challenge: ${streak(user.daily_streak)}`),
    actions,
  );
}

/** @type {(user: User, own: boolean) => HTMLElement} */
function history({ recent }, own) {
  if (recent.length === 0) return card("Rating", el("p", { class: "muted" }, "No rated matches yet."));
  const rows = recent.map((match) => el("li", {}, resultRow(match, own)));
  const list = el("details", {}, el("summary", {}, "Latest rated matches"), el("ol", { class: "results" }, rows));
  return card("Rating", el("div", { class: "chart-frame" }, ratingChart(recent)), list);
}

/** @type {(match: RatedMatch, own: boolean) => HTMLElement} */
function resultRow({ match_id, finished_at, outcome, rating, change }, own) {
  const parts = [
    el("strong", {}, capital(outcome)),
    el("time", { class: "muted", datetime: finished_at }, date.format(new Date(finished_at))),
    el("span", {}, rating),
    el("span", { class: `change ${toneOf(change)}` }, signed(change)),
  ];
  return own ? el("a", { href: `#/match/${match_id}` }, parts) : el("div", {}, parts);
}

/** @type {(user: User, signal: AbortSignal) => HTMLElement} */
function renaming(user, signal) {
  function renamed() {
    announce("Your name has been changed.");
    redraw();
  }
  const entry = nameForm(signal, "Rename", renamed, renameMe);
  inputOf(entry).value = user.name;
  entry.querySelector("button")?.classList.remove("primary");
  return card("Name", entry);
}

/** @param {AbortSignal} signal */
function devices(signal) {
  const token = duel.token;
  const text = token
    ? "There is no password. This browser holds a key, and with it you can play as yourself on another device."
    : "If you have played on another device, its key brings your profile and your matches here.";
  const actions = el("div", { class: "actions" }, token && showKeyButton(token), enterKeyButton(signal, redraw));
  return card("Other devices", el("p", { class: "muted" }, text), actions);
}

/** @param {AbortSignal} signal */
function deletion(signal) {
  const onclick = () => askFirst(DELETE, () => forgetMe().then(() => signal.aborted || redraw(), complain));
  return el("button", { class: "link delete", onclick }, "Delete my profile");
}

/** @param {AbortSignal} signal */
function noProfile(signal) {
  return el(
    "div",
    { class: "felt stack" },
    el("h1", {}, "You have no profile"),
    el("p", { class: "muted" }, "A name is all it takes to have a rating and to play the daily challenge."),
    nameForm(signal, "Create it", redraw),
  );
}

/** @type {(title: string, ...parts: HTMLElement[]) => HTMLElement} */
function card(title, ...parts) {
  return el("section", { class: "card stack" }, el("h2", {}, title), parts);
}
