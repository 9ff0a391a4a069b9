/** @import { Match } from "contract" */
import { ApiError } from "../api/http.js";
import { waitForMatch } from "../api/queue.js";
import { createMatch } from "../api/routes.js";
import { nameForm } from "../arena/lead.js";
import { savedUser } from "../arena/me.js";
import { PAUSE_SECONDS } from "../setup/options.js";
import { savedName, savedToken } from "../storage.js";
import { el, fill, ignoreTaps, reveal } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { announce, complain, go, redraw, show } from "../ui/page.js";
import { isolate } from "../ui/words.js";

const BOT_OFFER_MS = 15_000;

/**
 * Waits in the rated queue. The match then takes this screen's place in the history, so that Back does not queue again.
 * @param {AbortSignal} signal
 */
export async function playScreen(signal) {
  if (!savedToken.get()) return askForName(signal);
  const search = new AbortController();
  const searching = AbortSignal.any([signal, search.signal]);
  const paired = waitForMatch(null, searching);

  async function raceBot() {
    search.abort();
    if (await paired) return;
    const rules = { race: true, pause_seconds: PAUSE_SECONDS };
    const { match } = await createMatch({ players: [savedName.get() ?? "Player"], bots: ["medium"], rules }, signal);
    location.replace(`#/match/${match.id}`);
  }
  show(
    "Finding an opponent",
    el("div", { class: "narrow stack" }, searchView(searching), botOffer(raceBot, searching)),
  );

  try {
    const match = await paired;
    if (match) open(match, signal, searching.aborted);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "no_user")) throw error;
    askForName(signal);
  } finally {
    search.abort();
  }
}

/** @type {(match: Match, signal: AbortSignal, triedToLeave: boolean) => void} */
function open({ id }, signal, triedToLeave) {
  if (location.hash === `#/match/${id}`) return;
  // A new screen clears the notices, so this one has to follow it.
  const explain = () => complain("You were paired before you left, so the match is on.");
  if (triedToLeave) addEventListener("hashchange", explain, { once: true });
  if (signal.aborted) go(`/match/${id}`);
  else location.replace(`#/match/${id}`);
}

/** @param {AbortSignal} signal */
function searchView(signal) {
  const began = Date.now();
  const clock = el("p", { class: "waited", role: "timer" }, "0:00");
  const ticker = setInterval(() => fill(clock, new Date(Date.now() - began).toISOString().slice(15, 19)), 250);
  signal.addEventListener("abort", () => clearInterval(ticker));
  const name = savedUser.get()?.name;
  const tiles = [..."+−×÷"].map((sign) => el("span", { class: "tile" }, sign));
  return el(
    "div",
    { class: "felt stack centred search" },
    el("div", { class: "tiles", "aria-hidden": "true" }, tiles),
    el("h1", {}, "Finding an opponent…"),
    el(
      "p",
      { class: "muted" },
      name && `You play as ${isolate(name)}. `,
      "The first to win three games takes the match.",
    ),
    clock,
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
