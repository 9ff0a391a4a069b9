/** @import { Match, Player, SolveRequest } from "contract" */
/** @import { Session, State } from "./session.js" */

import { t } from "../language/text.js";
import { el, fill, focusOn, ignoreTaps, setAvailable } from "../ui/dom.js";
import { complain } from "../ui/page.js";
import { Draft } from "./draft.js";
import { Hint, offersHint } from "./hint.js";
import { Keypad } from "./keypad.js";
import { Preview } from "./preview.js";
import { isPaused, mayMove, ownPlayers, showsSkipCards } from "./turn.js";

const MAX_HAND = 40;

/** Where a player builds an expression and plays it, or skips. It can be drafted off turn. */
export class Composer {
  // On a phone, a tap on a button can leave the focus in the field, and with it a composition unfinished.
  #play = el("button", {
    class: "button primary",
    onpointerdown: () => this.#draft.isComposing && this.#draft.input.blur(),
  });
  #skipCost = el("small");
  #skip = el(
    "button",
    { type: "button", class: "button", onclick: () => this.#onSkip() },
    t("skip"),
    " ",
    this.#skipCost,
  );
  /** @type {{game: number, round: number, seat: number} | null} the guard for a move, if one can be made now */
  #guard = null;
  /** @type {SolveRequest} */
  #question = { digits: [], target: 0 };
  #onScreen = false;
  /** @type {Preview} */
  #preview;
  #draft;
  #keypad;
  #moves;
  #session;

  /**
   * @param {Session} session
   * @param {Match} match
   */
  constructor(session, match) {
    this.#session = session;
    this.#draft = new Draft(match.id, () => this.#showDraft());
    this.#keypad = new Keypad(this.#draft.input, match.rules.operators, (reason) => this.#preview.say(reason, "bad"));
    this.#preview = new Preview(session.signal, match.rules.show_value, (used) => this.#keypad.mark(used));
    this.hint = new Hint(session.signal, () => focusOn(this.element));
    this.#moves = el("div", { class: "moves" }, this.#skip, offersHint(match) && this.hint.button, this.#play);
    this.element = el(
      "form",
      { class: "composer", onsubmit: (event) => this.#onPlay(event) },
      el("div", {}, this.#draft.input, this.#preview.element),
      this.#keypad.element,
      this.#moves,
    );
  }

  /**
   * Follows the match even while a result is shown in its place.
   * @param {State} state
   * @returns {boolean} whether the turn, the hand or the target has changed
   */
  update({ match, events }) {
    const [player] = ownPlayers(match);
    if (!player) return false;
    const { game, round, target, rules } = match;
    const deal = isPaused(match) ? "pause" : `game ${game}`;
    const lastMove = events.findLast((event) => event.type === "move" && match.your_seats.includes(event.seat));
    const turn = `${deal}/${player.seat}/${lastMove?.seq}`;
    const question = { digits: player.hand ?? [], target: target ?? 0, operators: rules.operators };
    const changed = turn !== this.#draft.turn || JSON.stringify(question) !== JSON.stringify(this.#question);
    if (turn !== this.#draft.turn) this.#beginTurn(turn);
    this.#onScreen = true;
    this.#question = question;

    const { sending, sendingMove } = this.#session;
    // On a shared screen, the one who has just moved may think that it did not work, and type it again.
    this.#draft.closed = sendingMove && ownPlayers(match).length > 1;
    const guard = mayMove(match) && !sending ? { game, round, seat: player.seat } : null;
    if (guard && !this.#guard) ignoreTaps(this.#moves);
    this.#guard = guard;
    this.hint.update(mayMove(match) ? question : null);
    fill(this.#play, sending ? t("sending") : mayMove(match) ? t("play-move") : t("waiting"));
    fill(this.#skipCost, skipCost(match, player));
    if (changed) {
      this.#keypad.deal(question.digits);
      this.#showDraft();
    } else this.#showAvailability();
    return changed;
  }

  /**
   * Takes a key that was pressed outside the field.
   * @param {() => void} bringIntoView called first, unless the key was meant for a turn that is over
   */
  takeKey(bringIntoView) {
    if (this.#draft.isCutOff) this.#draft.cutOff(true);
    else bringIntoView();
    this.#draft.input.focus({ preventScroll: true });
  }

  /** @param {string} turn */
  #beginTurn(turn) {
    const { text } = this.#draft;
    if (this.#onScreen && (text || this.#guard)) this.#draft.cutOff(text !== "");
    this.#draft.begin(turn);
    this.#draft.input.placeholder = "";
  }

  #showDraft() {
    const expression = this.#draft.text;
    this.#showAvailability();
    // Plain digits are marked at once; the server's answer adds those of other scripts.
    this.#keypad.mark((expression.match(/[1-9]/g) ?? []).map(Number));
    if (!this.#draft.isCutOff) this.#preview.update({ expression, ...this.#question });
    else if (this.#draft.closed) this.#preview.say(t("move-being-sent"));
    else this.#preview.say(t("turn-over"), "bad");
  }

  #showAvailability() {
    for (const button of [this.#play, this.#skip]) setAvailable(button, this.#guard !== null && !this.#draft.isCutOff);
  }

  /** @param {SubmitEvent} event */
  #onPlay(event) {
    event.preventDefault();
    if (this.#draft.isComposing) return;
    const expression = this.#draft.text.trim();
    if (this.#draft.isCutOff) this.#draft.endCutOff();
    else if (expression) this.#move("expressions", { expression });
    // The server takes a blank for a skip, which is too costly for a stray Enter.
    else if (!this.#session.sending) this.#preview.say(t("build-first"));
  }

  #onSkip() {
    // Left on Skip, the focus would make the next Enter another skip.
    focusOn(this.element);
    if (!this.#draft.isCutOff) this.#move("skips", {});
  }

  /**
   * @param {"expressions" | "skips"} action
   * @param {{expression?: string}} body
   */
  async #move(action, body) {
    const guard = this.#guard;
    if (!guard) return;
    const { text, turn, input } = this.#draft;
    this.#guard = null;
    this.#draft.text = "";
    input.placeholder = body.expression ?? "";
    await this.#session.send(action, { ...body, ...guard }).catch(complain);
    input.placeholder = "";
    // A refusal leaves the turn open, and must not lose the draft.
    if (turn !== this.#draft.turn || this.#draft.text || this.#session.signal.aborted) return;
    this.#draft.text = text;
    this.#draft.endCutOff();
  }
}

/** @type {(match: Match, player: Player) => string} */
function skipCost(match, player) {
  if (player.has_skip_card && showsSkipCards(match)) return t("skip-uses-card");
  const drawn = Math.min(match.rules.penalty_digits, MAX_HAND - player.hand_size);
  return drawn === 0 ? t("skip-free") : t("skip-draws", { count: drawn });
}
