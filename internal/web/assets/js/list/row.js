/** @import { Match } from "contract" */
import { ApiError } from "digitduel";
import { cancelMatch, deleteMatch } from "../api/routes.js";
import { dateAndTime } from "../language/format.js";
import { rich } from "../language/rich.js";
import { sentences, t, withFullStop } from "../language/text.js";
import { departures, whyMatchEnded } from "../match/reasons.js";
import { isPractice, mayCancel, mayDelete, otherPeople } from "../match/turn.js";
import { el, fill, refill } from "../ui/dom.js";
import { askFirst, complain } from "../ui/page.js";
import { outcome, versus, whoseTurn } from "../ui/words.js";
import { waitsForYou } from "./load.js";

/** One match in the list. Its link and button are never replaced, so an update leaves the focus alone. */
export class MatchRow {
  link = el("a");
  #action = el("button", { class: "link", onclick: () => this.#ask() });
  element = el("li", { class: "card" }, this.link, this.#action);
  #match;
  #signal;
  #onChange;

  /**
   * @param {Match} match
   * @param {AbortSignal} signal
   * @param {() => void} onChange called after an attempt to cancel or delete the match
   */
  constructor(match, signal, onChange) {
    this.#match = match;
    this.#signal = signal;
    this.#onChange = onChange;
    this.link.href = `#/match/${match.id}`;
  }

  /** @param {Match} match */
  update(match) {
    this.#match = match;
    if (!refill(this.link, [match.version, title(match)], () => summary(match))) return;
    this.element.classList.toggle("yours", waitsForYou(match));
    this.#action.hidden = !(mustCancel(match) ? mayCancel(match) : mayDelete(match));
    fill(this.#action, rich(mustCancel(match) ? "list-cancel" : "list-delete", { title: title(match) }));
  }

  #ask() {
    const match = this.#match;
    const signal = this.#signal;
    const cancel = () => cancelMatch(match, signal);
    const [words, send] = mustCancel(match)
      ? [cancelWords(), cancel]
      : [deleteWords(), () => deleteMatch(match.id, signal)];
    askFirst({ ...words, detail: sentences(withFullStop(title(match)), words.detail), refusal: t("keep-it") }, () =>
      send().catch(explainRefusal).finally(this.#onChange),
    );
  }
}

const cancelWords = () => ({
  question: t("list-cancel-ask"),
  detail: t("list-cancel-detail"),
  action: t("cancel-match-yes"),
});

const deleteWords = () => ({
  question: t("list-delete-ask"),
  detail: t("list-delete-detail"),
  action: t("delete-yes"),
});

/**
 * A match that other people are still in is cancelled first, so that they see what became of it.
 * @param {Match} match
 */
function mustCancel(match) {
  return match.status !== "finished" && otherPeople(match).length > 0;
}

/** @param {unknown} error */
function explainRefusal(error) {
  const status = error instanceof ApiError && error.status;
  if (status === 409) complain(t("list-changed"));
  // A 404 means that the match is gone already.
  else if (status !== 404) complain(error);
}

/** @param {Match} match */
function summary(match) {
  const created = el("time", { datetime: match.created_at }, dateAndTime(match.created_at));
  const kind = kindLabel(match);
  const reason = match.status === "finished" ? reasonForResult(match) : "";
  return [
    el("strong", {}, title(match)),
    el("span", { class: "tally" }, match.game > 0 && match.players.map((player) => player.wins).join("–")),
    el("span", { class: `standing ${match.status}` }, standing(match)),
    reason !== "" && el("span", { class: "reason" }, reason),
    el("small", { class: "muted" }, kind && t("two-labels", { first: kind, second: "" }), created),
  ];
}

/** @param {Match} match a finished one */
function reasonForResult(match) {
  // Ending practice is no resignation to its player.
  const out = isPractice(match) ? [] : departures(match, "resigned", "removed", "timed_out");
  return sentences(...out, whyMatchEnded(match));
}

/** @param {Match} match */
function kindLabel(match) {
  if (match.kind === "rated") return t("rated");
  if (match.kind === "room") return t("room");
  return match.kind === "casual" && match.rules.race && !isPractice(match) && t("race");
}

/** @param {Match} match */
function title(match) {
  if (match.kind === "daily") return t("daily-challenge");
  if (isPractice(match)) return t("practice");
  return versus(match.players);
}

/** @param {Match} match */
function standing(match) {
  if (match.status === "waiting") return t("waiting-for-players", { count: match.open_seats });
  return match.status === "active" ? whoseTurn(match) : outcome(match);
}
