/** @import { Daily, Match, User } from "contract" */
/** @import { Child } from "../ui/dom.js" */

import { ApiError } from "digitduel";
import { beginDaily, getDaily } from "../api/arena.js";
import { allowMissing } from "../api/call.js";
import { duel } from "../api/duel.js";
import { getMatch } from "../api/routes.js";
import { whenDayEnds } from "../arena/day.js";
import { nameForm } from "../arena/lead.js";
import { loadMe, savedUser } from "../arena/me.js";
import { emptyCard, figures, rankingTable } from "../arena/parts.js";
import { resultText, shareButton } from "../arena/share.js";
import { stopwatch, streak } from "../arena/words.js";
import { dayName, measure } from "../language/format.js";
import { t } from "../language/text.js";
import { el, fill } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { go, redraw, show } from "../ui/page.js";
import { every } from "../ui/time.js";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** @type {(signal: AbortSignal, date?: string) => Promise<void>} */
export async function dailyScreen(signal, date) {
  const daily = await getDaily(date ? { date } : {}, signal).catch(explainBadDate);
  const [user, attempt] = await Promise.all([
    (savedUser.get() || daily.you) && loadMe(signal),
    // An old match may have been deleted, while its rank stays.
    daily.you && getMatch(daily.you.match_id, signal).catch(allowMissing),
  ]);
  const today = !date || Date.parse(daily.ends_at) > duel.now();
  const title = today ? t("todays-challenge") : t("daily-challenge");
  const heading = el(
    "div",
    { class: "felt stack centred daily" },
    el("div", {}, el("p", { class: "eyebrow" }, dayName(daily.date)), el("h1", {}, title)),
    today && user && user.daily_streak > 0 && el("p", { class: "streak" }, streak(user.daily_streak)),
    daily.you ? ownAttempt(daily, attempt, today ? user : null) : today ? invitation(user, signal) : null,
    today ? timeLeft(daily, signal) : el("a", { class: "link", href: "#/daily" }, t("daily-go-today")),
  );
  show(title, el("div", { class: "narrow stack" }, heading, ranking(daily, today), otherDays(daily, today)));
}

/** @type {(error: unknown) => never} */
function explainBadDate(error) {
  if (!(error instanceof ApiError) || ![404, 422].includes(error.status)) throw error;
  throw new Error(error.status === 404 ? t("daily-future") : t("daily-no-day"));
}

/** @type {(user: User | null, signal: AbortSignal) => Child[]} */
function invitation(user, signal) {
  const action = t("daily-start");
  const begin = async () => go(`/match/${(await beginDaily(signal)).match.id}`);
  return [
    el("p", {}, t("daily-about")),
    el("p", { class: "muted" }, t("daily-terms")),
    user ? form(begin, el("button", { class: "button primary" }, action)) : nameForm(signal, action, begin),
  ];
}

/** @type {(daily: Daily, match: Match | null, user: User | null) => Child[]} */
function ownAttempt(daily, match, user) {
  /** @type {(look: string, label: string) => Child} */
  const link = (look, label) => match && el("a", { class: look, href: `#/match/${match.id}` }, label);
  const { rank, turns, milliseconds } = daily.you ?? {};
  if (rank) {
    const share = shareButton(resultText(daily, match?.games ?? [], user?.daily_streak ?? 0));
    return [
      figures(
        [t("rank"), t("rank-of", { rank, total: daily.finishers })],
        [t("turns"), turns],
        [t("time"), stopwatch(milliseconds ?? 0)],
      ),
      el("div", { class: "actions" }, share, link("button", t("your-moves"))),
    ];
  }
  if (match?.status === "active") {
    return [el("p", {}, t("daily-running")), link("button primary", t("carry-on"))];
  }
  const text = match?.winners.length ? t("rank-not-ready") : t("daily-unranked");
  return [el("p", {}, text), link("button", t("your-moves"))];
}

/**
 * Counts down to the next challenge, and then shows it.
 * @type {(daily: Daily, signal: AbortSignal) => HTMLElement}
 */
function timeLeft(daily, signal) {
  const line = el("p", { class: "muted next-day" });
  const minutesLeft = () => Math.ceil((Date.parse(daily.ends_at) - duel.now()) / MINUTE_MS);
  function update() {
    const minutes = Math.max(minutesLeft(), 1);
    const left = { hours: measure(Math.floor(minutes / 60), "hour"), minutes: measure(minutes % 60, "minute") };
    fill(line, t(minutes >= 60 ? "daily-next-hours" : "daily-next", left));
  }
  update();
  every(MINUTE_MS / 4, signal, update);
  whenDayEnds(() => daily, signal, redraw);
  return line;
}

/** @type {(daily: Daily, today: boolean) => HTMLElement[]} */
function ranking({ leaders, finishers }, today) {
  if (leaders.length === 0) return [emptyCard(today ? t("daily-nobody-yet") : t("daily-nobody"))];
  const table = rankingTable(t("ranking"), leaders, {
    [t("time")]: ({ milliseconds }) => stopwatch(milliseconds),
    [t("turns")]: ({ turns }) => turns,
  });
  return [el("h2", {}, t("finishers", { count: finishers })), table];
}

/** @type {(daily: Daily, today: boolean) => HTMLElement} */
function otherDays({ date }, today) {
  /** @type {(days: number, label: string) => HTMLElement} */
  const link = (days, label) => {
    const day = new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
    return el("a", { class: "link", href: `#/daily/${day}` }, label);
  };
  return el("div", { class: "tools" }, link(-1, t("day-before")), !today && link(1, t("day-after")));
}
