import { scoreDeck } from "../api/routes.js";
import { shuffledDeck } from "../deck/cards.js";
import { faultList, selectFault } from "../deck/faults.js";
import { layOut, verdict } from "../deck/result.js";
import { t, withFullStop } from "../language/text.js";
import { el, fill, reveal } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { filePicker } from "../ui/files.js";
import { field } from "../ui/forms.js";
import { announce, show } from "../ui/page.js";

/** @param {AbortSignal} signal */
export function deckScreen(signal) {
  const box = el("textarea", {
    name: "deck",
    rows: 4,
    required: true,
    spellcheck: "false",
    translate: "no",
    dir: "ltr",
    placeholder: "three, 7, Q, 10♠ …",
    "aria-describedby": "deck-faults",
    oninput: clearResult,
  });
  const faults = el("div", { id: "deck-faults", class: "fault", role: "alert" });
  const result = el("div", { class: "stack" });
  const actions = el(
    "div",
    { class: "actions" },
    el("button", { class: "button primary" }, t("deck-score")),
    el("button", { type: "button", class: "button", onclick: () => enter(shuffledDeck()) }, t("deck-shuffle")),
    filePicker(t("deck-upload"), upload, showFaults),
  );
  const entry = el("form", { class: "card stack", onsubmit }, field(t("deck-field"), box));
  entry.append(faults, actions);
  new Draft("deck").attach(entry);
  let scoring = new AbortController();

  /** Also drops any request that is under way, so that a result is always for the deck in the box. */
  function clearResult() {
    scoring.abort();
    scoring = new AbortController();
    fill(faults);
    fill(result);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    score(box.value, showFaults);
  }

  /**
   * Shows a deck's score, and has that deck in the box by then.
   * @type {(deck: string, onRefusal: (error: unknown) => void) => Promise<void>}
   */
  async function score(deck, onRefusal) {
    clearResult();
    const current = AbortSignal.any([signal, scoring.signal]);
    fill(result, el("p", { class: "loading" }, t("deck-scoring")));
    try {
      const scored = await scoreDeck(deck, current);
      if (current.aborted) return;
      if (deck !== box.value) {
        box.value = deck;
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }
      fill(result, layOut(scored));
      reveal(result.firstElementChild);
      announce(withFullStop(verdict(scored)));
    } catch (error) {
      if (current.aborted) return;
      fill(result);
      onRefusal(error);
    }
  }

  /** @param {unknown} error */
  function showFaults(error) {
    fill(faults, faultList(error));
    selectFault(box, error);
    reveal(faults, box);
  }

  /** @param {string} deck */
  function enter(deck) {
    box.value = deck;
    entry.requestSubmit();
  }

  /** @param {string} deck */
  async function upload(deck) {
    if (box.value.trim() === "") enter(deck);
    else await score(deck, (error) => showFaultsOfFile(error, deck));
  }

  /** @type {(error: unknown, deck: string) => void} */
  function showFaultsOfFile(error, deck) {
    const replace = el("button", { type: "button", class: "link", onclick: () => enter(deck) }, t("deck-correct-file"));
    fill(faults, el("p", {}, t("deck-bad-file")), faultList(error), replace);
    reveal(faults, box);
  }

  const intro = [el("h1", {}, t("deck-title")), el("p", { class: "muted lede" }, t("deck-rules"))];
  show(t("deck-title"), el("div", { class: "stack" }, intro, entry, result));
}
