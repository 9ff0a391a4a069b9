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
import { signed, toneOf, untilRanked } from "../arena/words.js";
import { dateAndTime } from "../language/format.js";
import { isolate, t } from "../language/text.js";
import { hasPublicPlay } from "../site.js";
import { el } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { inputOf } from "../ui/forms.js";
import { announce, askFirst, busyButton, complain, redraw, show } from "../ui/page.js";

const OUTCOMES = /** @type {const} */ ({ win: "outcome-won", draw: "outcome-drawn", loss: "outcome-lost" });

const deleteWords = () => ({
  question: t("delete-profile-ask"),
  detail: t("delete-profile-detail"),
  action: t("delete-yes"),
  refusal: t("keep-it"),
});

const eraseWords = () => ({
  question: t("erase-all-ask"),
  detail: t("erase-all-detail"),
  action: t("erase-all-yes"),
  refusal: t("keep-it"),
});

/** @param {AbortSignal} signal */
export async function ownProfileScreen(signal) {
  const [user, tokens] = await Promise.all([loadMe(signal), duel.token ? listTokens(signal) : null]);
  const profile = user ? [summary(user, true), history(user, true), renaming(user, signal)] : [noProfile(signal)];
  const account = tokens
    ? [card(t("devices"), ...new Devices(tokens, signal).parts), ownData(user !== null, mayManage(tokens), signal)]
    : [noAccount(signal)];
  show(t("your-profile"), el("div", { class: "narrow stack" }, profile, account));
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
    own && el("a", { class: "button primary", href: "#/play" }, t("play-now")),
    el("a", { class: "button", href: "#/leaderboard" }, t("leaderboard")),
  );
  return el(
    "div",
    { class: "felt stack centred profile" },
    el("h1", {}, isolate(user.name)),
    figures(
      [t("rating"), user.rating],
      [t("count-won"), user.wins],
      [t("count-drawn"), user.draws],
      [t("count-lost"), user.losses],
    ),
    user.provisional && el("p", { class: "muted" }, t("provisional", { until: untilRanked(user) })),
    user.daily_streak > 0 && el("p", { class: "streak" }, t("profile-streak", { count: user.daily_streak })),
    user.hidden && el("p", { class: "muted" }, t("profile-hidden")),
    hasPublicPlay() && actions,
  );
}

/** @type {(user: User, own: boolean) => HTMLElement} */
function history({ recent }, own) {
  if (recent.length === 0) return card(t("rating"), el("p", { class: "muted" }, t("profile-no-matches")));
  const rows = recent.map((match) => el("li", {}, resultRow(match, own)));
  const list = el("details", {}, el("summary", {}, t("profile-latest")), el("ol", { class: "results" }, rows));
  return card(t("rating"), el("div", { class: "chart-frame" }, ratingChart(recent)), list);
}

/** @type {(match: RatedMatch, own: boolean) => HTMLElement} */
function resultRow({ match_id, finished_at, outcome, rating, change }, own) {
  const parts = [
    el("strong", {}, t(OUTCOMES[outcome])),
    el("time", { class: "muted", datetime: finished_at }, dateAndTime(finished_at)),
    el("span", {}, rating),
    el("span", { class: `change ${toneOf(change)}` }, signed(change)),
  ];
  return own ? el("a", { href: `#/match/${match_id}` }, parts) : el("div", {}, parts);
}

/** @type {(user: User, signal: AbortSignal) => HTMLElement} */
function renaming(user, signal) {
  function renamed() {
    announce(t("profile-renamed"));
    redraw();
  }
  const entry = nameForm(signal, t("rename"), renamed, renameMe);
  inputOf(entry).value = user.name;
  entry.querySelector("button")?.classList.remove("primary");
  return card(t("name"), entry);
}

/** @param {AbortSignal} signal */
function noAccount(signal) {
  const text = t("no-account");
  const button = el("button", { class: "button", onclick: () => enterKey(signal) }, t("enter-key"));
  return card(t("devices"), el("p", { class: "muted" }, text), button);
}

/** @type {(hasUser: boolean, mayErase: boolean, signal: AbortSignal) => HTMLElement} */
function ownData(hasUser, mayErase, signal) {
  /** @type {(label: string, words: ReturnType<typeof eraseWords>, act: () => Promise<unknown>) => HTMLElement} */
  const removal = (label, words, act) =>
    el("button", { class: "link delete", onclick: () => askFirst(words, () => act().catch(complain)) }, label);
  const download = async () => saveFile("digit-duel.json", await exportMe(signal));
  return card(
    t("your-data"),
    el("p", { class: "muted" }, t("your-data-detail")),
    busyButton(t("download-all"), "button", download),
    hasUser && removal(t("delete-profile"), deleteWords(), () => forgetMe().then(() => signal.aborted || redraw())),
    mayErase && removal(t("erase-all"), eraseWords(), () => leave("erased", eraseMe).catch(explainClasses)),
  );
}

/** @param {unknown} error */
function explainClasses(error) {
  const hosts = error instanceof ApiError && error.code === "hosts_group";
  throw hosts ? new Error(t("erase-classes-first")) : error;
}

/** @param {AbortSignal} signal */
function noProfile(signal) {
  if (!hasPublicPlay()) return el("h1", {}, t("your-account"));
  return el(
    "div",
    { class: "felt stack" },
    el("h1", {}, t("no-profile")),
    el("p", { class: "muted" }, t("no-profile-detail")),
    nameForm(signal, t("create-profile"), redraw),
  );
}

/** @type {(title: string, ...parts: (HTMLElement | false)[]) => HTMLElement} */
function card(title, ...parts) {
  return el("section", { class: "card stack" }, el("h2", {}, title), parts);
}
