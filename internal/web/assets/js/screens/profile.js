/** @import { RatedMatch, User } from "contract" */

import { ApiError } from "digitduel";
import { Devices, mayManage } from "../account/devices.js";
import { leave } from "../account/identity.js";
import { enterKey } from "../account/key.js";
import { eraseMe, exportMe, listTokens } from "../api/account.js";
import { getUser } from "../api/arena.js";
import { duel } from "../api/duel.js";
import { ratingChart } from "../arena/chart.js";
import { nameForm } from "../arena/lead.js";
import { forgetMe, loadMe, renameMe } from "../arena/me.js";
import { figures } from "../arena/parts.js";
import { signed, streak, toneOf, untilRanked } from "../arena/words.js";
import { hasPublicPlay } from "../site.js";
import { el } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { inputOf } from "../ui/forms.js";
import { announce, askFirst, busyButton, complain, redraw, show } from "../ui/page.js";
import { capital, dateAndTime, isolate } from "../ui/words.js";

const DELETE = {
  question: "Delete your profile?",
  detail:
    "Your name, rating and daily ranks go for good, on every device, and a rated or daily match that you are " +
    "playing is resigned. Matches with friends and bots, and your rooms, stay.",
  action: "Yes, delete it",
  refusal: "Keep it",
};

const ERASE = {
  question: "Erase everything?",
  detail:
    "Every device is signed out, and your profile, your rooms and the matches that you played alone or with bots go " +
    "for good. Other players keep their matches with you, but without your name.",
  action: "Yes, erase everything",
  refusal: "Keep it",
};

/** @param {AbortSignal} signal */
export async function ownProfileScreen(signal) {
  const [user, tokens] = await Promise.all([loadMe(signal), duel.token ? listTokens(signal) : null]);
  const profile = user ? [summary(user, true), history(user, true), renaming(user, signal)] : [noProfile(signal)];
  const account = tokens
    ? [card("Devices", ...new Devices(tokens, signal).parts), ownData(user !== null, mayManage(tokens), signal)]
    : [noAccount(signal)];
  show("Your profile", el("div", { class: "narrow stack" }, profile, account));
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
    user.hidden && el("p", { class: "muted" }, "The server’s operator keeps this profile out of the rankings."),
    hasPublicPlay() && actions,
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
    el("time", { class: "muted", datetime: finished_at }, dateAndTime(finished_at)),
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
function noAccount(signal) {
  const text = "If you have played before, a key from another device or a recovery file brings your account here.";
  const button = el("button", { class: "button", onclick: () => enterKey(signal) }, "Enter a key");
  return card("Devices", el("p", { class: "muted" }, text), button);
}

/** @type {(hasUser: boolean, mayErase: boolean, signal: AbortSignal) => HTMLElement} */
function ownData(hasUser, mayErase, signal) {
  /** @type {(label: string, words: typeof ERASE, act: () => Promise<unknown>) => HTMLElement} */
  const removal = (label, words, act) =>
    el("button", { class: "link delete", onclick: () => askFirst(words, () => act().catch(complain)) }, label);
  const download = async () => saveFile("digit-duel.json", await exportMe(signal));
  return card(
    "Your data",
    el("p", { class: "muted" }, "The download has all that this server keeps about you, with every move."),
    busyButton("Download everything", "button", download),
    hasUser && removal("Delete my profile", DELETE, () => forgetMe().then(() => signal.aborted || redraw())),
    mayErase && removal("Erase everything", ERASE, () => leave("erased", eraseMe).catch(explainClasses)),
  );
}

/** @param {unknown} error */
function explainClasses(error) {
  const hosts = error instanceof ApiError && error.code === "hosts_group";
  throw hosts ? new Error("Delete your classes first, under My classes. That erases their pupils.") : error;
}

/** @param {AbortSignal} signal */
function noProfile(signal) {
  if (!hasPublicPlay()) return el("h1", {}, "Your account");
  return el(
    "div",
    { class: "felt stack" },
    el("h1", {}, "You have no profile"),
    el("p", { class: "muted" }, "A name is all it takes to have a rating and to play the daily challenge."),
    nameForm(signal, "Create it", redraw),
  );
}

/** @type {(title: string, ...parts: (HTMLElement | false)[]) => HTMLElement} */
function card(title, ...parts) {
  return el("section", { class: "card stack" }, el("h2", {}, title), parts);
}
