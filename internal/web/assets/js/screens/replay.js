/** @import { Player } from "contract" */
/** @import { Step } from "../match/history.js" */
import { getMatch, listAllEvents } from "../api/routes.js";
import { t } from "../language/text.js";
import { feedback } from "../match/feedback.js";
import { isMove, retrace } from "../match/history.js";
import { banner } from "../match/layout.js";
import { Log } from "../match/log.js";
import { playerCards } from "../match/players.js";
import { offersLink } from "../match/tools.js";
import { elapsed } from "../review/words.js";
import { el, fill, setAvailable } from "../ui/dom.js";
import { announce, copyButton, show } from "../ui/page.js";
import { handRow } from "../ui/tiles.js";
import { names, narrate } from "../ui/words.js";

/** The events that get a step of their own. */
const SHOWN_EVENTS = ["round_started", "move", "game_finished", "player_resigned", "match_finished"];

const CLOCK_STARTS = ["round_started", "clock_restarted"];

// Safari throws if a page rewrites its address more than 100 times in 30 seconds.
const ADDRESS_DELAY_MS = 350;

/** @type {(signal: AbortSignal, id: string, firstStep?: string) => Promise<void>} */
export async function replayScreen(signal, id, firstStep = "1") {
  const match = await getMatch(id, signal);
  if (match.status !== "finished" || match.game === 0) return location.replace(`#/match/${id}`);
  const allSteps = retrace({ match, events: await listAllEvents(id, signal) });
  // A resignation in the pause before the first deal has no table to show.
  const steps = allSteps.filter(({ event, after }) => after.round > 0 && SHOWN_EVENTS.includes(event.type));

  const players = el("ul");
  const stage = el("div", { class: "felt stack" });
  const detail = el("div");
  const log = new Log();
  let path = "";
  let address = location.hash;
  /** @type {number | undefined} */
  let addressTimer;
  const controls = stepper(steps, Number(firstStep), (step, number) => {
    fill(players, playerCards(step.after));
    fill(stage, scene(step, allSteps));
    fill(detail, isMove(step) && feedback(step, signal));
    log.update(allSteps.slice(0, step.event.seq));
    announce(narrate(step.event, step.before) ?? "");
    path = `/replay/${id}/${number}`;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(showAddress, ADDRESS_DELAY_MS);
  });
  function showAddress() {
    // The address changes a moment before the screen is told that it has been left.
    if (!signal.aborted && location.hash === address) {
      address = `#${path}`;
      history.replaceState(history.state, "", address);
    }
  }
  const links = el(
    "div",
    { class: "links" },
    el("a", { class: "link", href: `#/match/${id}` }, t("back-to-result")),
    offersLink(match) && copyButton(t("copy-step-link"), () => path, "link"),
  );
  const screen = el(
    "div",
    { class: "replay" },
    el("h1", { class: "spoken" }, t("replay")),
    controls,
    el("div", { class: "stack" }, stage, detail, links),
    el("div", { class: "stack" }, el("section", { "aria-label": t("players-label") }, players), log.element),
  );
  show(t("replay"), screen);
}

/**
 * @param {Step} step
 * @param {Step[]} allSteps
 */
function scene(step, allSteps) {
  const { event, before, after } = step;
  if (!isMove(step)) {
    const title =
      event.type === "round_started"
        ? t("replay-new-target")
        : narrate(event, before)?.replace(/\p{Sentence_Terminal}$/u, "");
    return banner(after, title ?? "");
  }
  const { seat } = step.event;
  const hands = [
    labelledHand(t("hand-before"), before.players[seat]),
    labelledHand(t("hand-after"), after.players[seat]),
  ];
  const name = names(before, [seat]);
  const title = after.rules.race
    ? t("replay-move-after", { name, time: timeIntoRound(event, allSteps) })
    : t("their-turn", { name });
  return [banner(after, title), el("dl", { class: "hands" }, hands)];
}

/** @type {(move: Step["event"], allSteps: Step[]) => string} */
function timeIntoRound(move, allSteps) {
  const start = allSteps.slice(0, move.seq).findLast(({ event }) => CLOCK_STARTS.includes(event.type));
  return elapsed(Date.parse(move.at) - Date.parse(start?.event.at ?? move.at));
}

/** @type {(label: string, player: Player | undefined) => HTMLElement} */
function labelledHand(label, player) {
  return el("div", {}, el("dt", { class: "eyebrow" }, label), el("dd", {}, player && handRow(player, "hand")));
}

/**
 * Controls that go through the steps. They stand above all that changes, so that they never move.
 * @param {Step[]} steps
 * @param {number} first the step to start at, from 1
 * @param {(step: Step, number: number) => void} onStep
 */
function stepper(steps, first, onStep) {
  const slider = el("input", {
    type: "range",
    min: 1,
    max: steps.length,
    "aria-label": t("step"),
    "data-autofocus": true,
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const back = el("button", { class: "button", onclick: () => goTo(slider.valueAsNumber - 1) }, t("back"));
  const next = el("button", { class: "button primary", onclick: () => goTo(slider.valueAsNumber + 1) }, t("next"));
  const place = el("p", { class: "muted" });

  /** @param {number} number */
  function goTo(number) {
    const step = steps[number - 1];
    if (!step) return;
    slider.valueAsNumber = number;
    fill(place, t("step-of", { step: number, total: steps.length }));
    setAvailable(back, number > 1);
    setAvailable(next, number < steps.length);
    onStep(step, number);
  }
  goTo(Math.min(Math.max(first, 1), steps.length));
  return el("div", { class: "stepper" }, back, el("div", {}, place, slider), next);
}
