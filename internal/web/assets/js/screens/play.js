import { ApiError } from "digitduel";
import { duel } from "../api/duel.js";
import { createMatch } from "../api/routes.js";
import { nameForm } from "../arena/lead.js";
import { loadMe, savedUser } from "../arena/me.js";
import { openPairing } from "../match/pairing.js";
import { PAUSE_SECONDS } from "../setup/options.js";
import { hasPublicPlay } from "../site.js";
import { keepAwake } from "../ui/awake.js";
import { el, fill, ignoreTaps, reveal } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { announce, redraw, setTitle, show } from "../ui/page.js";
import { isolate } from "../ui/words.js";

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
  const showPause = () => setTitle(document.hidden ? "Search paused" : "Finding an opponent");
  document.addEventListener("visibilitychange", showPause, { signal: searching });

  async function raceBot() {
    search.abort();
    if (await paired) return;
    const rules = { race: true, pause_seconds: PAUSE_SECONDS };
    const { match } = await createMatch(
      { players: [savedUser.get()?.name ?? "Player"], bots: ["medium"], rules },
      signal,
    );
    location.replace(`#/match/${match.id}`);
  }
  show(
    "Finding an opponent",
    el("div", { class: "narrow stack" }, searchView(searching), botOffer(raceBot, searching)),
  );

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
  const who = el("span");
  const showName = () => {
    const name = savedUser.get()?.name;
    fill(who, name && `You play as ${isolate(name)}. `);
  };
  showName();
  // Another device may have renamed the profile. The search itself reports any failure.
  loadMe(signal).then(showName, () => {});
  const tiles = [..."+−×÷"].map((sign) => el("span", { class: "tile" }, sign));
  return el(
    "div",
    { class: "felt stack centred search" },
    el("div", { class: "tiles", "aria-hidden": "true" }, tiles),
    el("h1", {}, "Finding an opponent…"),
    el("p", { class: "muted" }, who, "The first to win three games takes the match."),
    clock,
    el("p", { class: "muted" }, "The search pauses while this tab is hidden."),
    el("button", { class: "button", onclick: () => location.replace("#/") }, "Stop searching"),
  );
}

/** @type {(raceBot: () => Promise<void>, signal: AbortSignal) => HTMLElement} */
function botOffer(raceBot, signal) {
  const text = "Nobody has come yet. The search goes on, or you can race a bot, which is not rated.";
  const offer = form(raceBot, el("p", {}, text), el("button", { class: "button primary" }, "Race a bot instead"));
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
  const text = el("p", { class: "muted" }, "A rated race against a stranger. All you need is a name.");
  const parts = [el("h1", {}, "Play now"), text, nameForm(signal, "Play now", redraw)];
  show("Play now", el("div", { class: "narrow felt stack" }, parts));
}
