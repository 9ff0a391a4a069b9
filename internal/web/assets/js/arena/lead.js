// The two ways to play that lead the home screen: a rated match, and today's challenge.

/** @import { Daily, User } from "contract" */
import { getDaily } from "../api/arena.js";
import { isolate, t } from "../language/text.js";
import { el, fill, refill } from "../ui/dom.js";
import { form, nameField, takeName, textOf } from "../ui/forms.js";
import { complain, go } from "../ui/page.js";
import { whenBack } from "../ui/time.js";
import { whenDayEnds } from "./day.js";
import { createMe, loadMe, savedUser } from "./me.js";

/**
 * A name and a button that make the token a user.
 * @param {AbortSignal} signal
 * @param {string} action
 * @param {() => void | Promise<void>} next
 * @param {typeof createMe} save
 */
export function nameForm(signal, action, next, save = createMe) {
  /** @param {FormData} data */
  async function submit(data) {
    await save(textOf(data, "name"), signal);
    await next();
  }
  // A match against a bot shares the home screen's field, and its faults name players[0].
  const name = nameField({ "data-field": "players[0]", enterkeyhint: "go" });
  const element = form(submit, name, el("button", { class: "button primary" }, action));
  element.classList.add("entry");
  return element;
}

/** The home screen's Play now. A player who has a profile plays under its name, and changes that only there. */
class PlayNow {
  element = el("div");
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.update();
  }

  update() {
    const name = savedUser.get()?.name ?? null;
    refill(this.element, name, () => (name ? playAs(name) : nameForm(this.#signal, t("play-now"), () => go("/play"))));
  }

  get form() {
    return /** @type {HTMLFormElement} */ (this.element.firstElementChild);
  }

  /** The name that is shown, for a match that needs no profile. */
  takeName() {
    return savedUser.get()?.name ?? takeName(new FormData(this.form));
  }
}

/** @param {string} name */
function playAs(name) {
  const who = el(
    "p",
    { class: "playing-as" },
    t("playing-as", { name: isolate(name) }),
    " ",
    el("a", { href: "#/me" }, t("rename")),
  );
  const element = form(() => go("/play"), who, el("button", { class: "button primary" }, t("play-now")));
  element.classList.add("entry");
  return element;
}

/**
 * Both show at once, and their news is filled in when it comes.
 * @param {AbortSignal} signal
 */
export function leadingWays(signal) {
  const playNow = new PlayNow(signal);
  const standing = el("span", {}, t("home-rated"));
  const note = el("p", { class: "lead-note" }, standing, " ", el("a", { href: "#/leaderboard" }, t("leaderboard")));
  const news = el("p", { class: "muted" }, t("home-one-deal"));
  const leaf = el("span", { class: "tile", "aria-hidden": "true" });
  const daily = el(
    "a",
    { class: "card daily-card", href: "#/daily" },
    leaf,
    el("div", {}, el("h2", {}, t("todays-challenge")), news),
  );
  /** @type {Daily | null} */
  let today = null;

  async function load() {
    today = null;
    const [user, loaded] = await Promise.all([savedUser.get() && loadMe(signal), getDaily({ limit: 1 }, signal)]);
    today = loaded;
    playNow.update();
    if (user?.recent.length) fill(standing, el("a", { href: "#/me" }, t("home-rating", { rating: user.rating })));
    leaf.dataset.day = String(new Date(today.date).getUTCDate());
    fill(news, dailyNews(today, user));
  }
  const refresh = () => load().catch(complain);
  refresh();
  whenBack(signal, refresh);
  whenDayEnds(() => today, signal, refresh);
  return { playNow, note, daily };
}

/** @type {(today: Daily, user: User | null) => string} */
function dailyNews({ you, finishers }, user) {
  if (you?.rank) return t("home-daily-done", { count: you.turns ?? 0, rank: you.rank, total: finishers });
  if (you) return t("home-daily-see");
  return user?.daily_streak ? t("home-daily-streak", { count: user.daily_streak + 1 }) : t("home-one-deal");
}
