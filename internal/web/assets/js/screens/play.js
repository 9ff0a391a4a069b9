import { ApiError } from "digitduel";
import { duel } from "../api/duel.js";
import { createMatch } from "../api/routes.js";
import { nameForm } from "../arena/lead.js";
import { loadMe, savedUser } from "../arena/me.js";
import { signOf } from "../language/format.js";
import { isolate, sentences, t } from "../language/text.js";
import { openPairing } from "../match/pairing.js";
import { PAUSE_SECONDS } from "../setup/options.js";
import { hasPublicPlay } from "../site.js";
import { keepAwake } from "../ui/awake.js";
import { el, fill, ignoreTaps, reveal } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { announce, redraw, setTitle, show } from "../ui/page.js";

const BOT_OFFER_MS = 15_000;

/**
 * Waits in the rated queue.
 * @param {AbortSignal} signal
 */
export async function playScreen(signal) {
  if (!duel.token && hasPublicPlay()) return askForName(signal);
  const search = new AbortController();
  const searching = AbortSignal.any([signal, search.signal]);
  const paired = duel
    .queue({ signal: searching })
    .catch((error) => (error === searching.reason ? null : Promise.reject(error)));
  keepAwake(searching);
  const showPause = () => setTitle(document.hidden ? t("search-paused") : t("search-title"));
  document.addEventListener("visibilitychange", showPause, { signal: searching });

  async function raceBot() {
    search.abort();
    if (await paired) return;
    const rules = { race: true, pause_seconds: PAUSE_SECONDS };
    const { match } = await createMatch(
      { players: [savedUser.get()?.name ?? t("default-name")], bots: ["medium"], rules },
      signal,
    );
    location.replace(`#/match/${match.id}`);
  }
  show(t("search-title"), el("div", { class: "narrow stack" }, searchView(searching), botOffer(raceBot, searching)));

  try {
    const match = await paired;
    if (match) openPairing(match, signal, searching.aborted);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "no_user")) throw error;
    askForName(signal);
  } finally {
    search.abort();
  }
}

/** @param {AbortSignal} signal */
function searchView(signal) {
  const began = Date.now();
  const clock = el("p", { class: "waited", role: "timer" }, "0:00");
  const ticker = setInterval(() => fill(clock, new Date(Date.now() - began).toISOString().slice(15, 19)), 250);
  signal.addEventListener("abort", () => clearInterval(ticker));
  const terms = el("p", { class: "muted" });
  const showName = () => {
    const name = savedUser.get()?.name;
    fill(terms, sentences(name && t("playing-as", { name: isolate(name) }), t("search-terms")));
  };
  showName();
  // Another device may have renamed the profile. The search itself reports any failure.
  loadMe(signal).then(showName, () => {});
  const tiles = [..."+-*/"].map((sign) => el("span", { class: "tile" }, signOf(sign)));
  return el(
    "div",
    { class: "felt stack centred search" },
    el("div", { class: "tiles", "aria-hidden": "true" }, tiles),
    el("h1", {}, t("search-heading")),
    terms,
    clock,
    el("p", { class: "muted" }, t("search-pauses")),
    el("button", { class: "button", onclick: () => location.replace("#/") }, t("search-stop")),
  );
}

/** @type {(raceBot: () => Promise<void>, signal: AbortSignal) => HTMLElement} */
function botOffer(raceBot, signal) {
  const text = t("search-nobody");
  const offer = form(raceBot, el("p", {}, text), el("button", { class: "button primary" }, t("search-bot")));
  const card = el("div", { class: "card bot-offer", hidden: true }, offer);
  const timer = setTimeout(() => {
    card.hidden = false;
    ignoreTaps(card.parentElement ?? card);
    reveal(card);
    announce(text);
  }, BOT_OFFER_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return card;
}

/** @param {AbortSignal} signal */
function askForName(signal) {
  const text = el("p", { class: "muted" }, t("search-needs-name"));
  const parts = [el("h1", {}, t("play-now")), text, nameForm(signal, t("play-now"), redraw)];
  show(t("play-now"), el("div", { class: "narrow felt stack" }, parts));
}
