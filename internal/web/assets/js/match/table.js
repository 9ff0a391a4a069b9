/** @import { Match } from "contract" */
/** @import { Step } from "./history.js" */
/** @import { Session, State } from "./session.js" */
import { dailyResult, ratedResult } from "../arena/result.js";
import { sentences, t, withFullStop } from "../language/text.js";
import { RoomAtTable } from "../room/table.js";
import { Saved } from "../storage.js";
import { el, focusOn, ignoreTaps, refill, reveal } from "../ui/dom.js";
import { announce } from "../ui/page.js";
import { handRow } from "../ui/tiles.js";
import { lastTurn, whoseTurn } from "../ui/words.js";
import { Clock } from "./clock.js";
import { Composer } from "./composer.js";
import { gameEnding, matchEnding } from "./endings.js";
import { feedback } from "./feedback.js";
import { isMove, retrace } from "./history.js";
import { catchStrayKeys } from "./keys.js";
import { banner, tableLayout } from "./layout.js";
import { Log } from "./log.js";
import { News } from "./news.js";
import { NoPlayNote } from "./noplay.js";
import { optionsCard, terms } from "./options.js";
import { playerCards } from "./players.js";
import { loadRatings } from "./ratings.js";
import { removedSeats } from "./reasons.js";
import { Rematch } from "./rematch.js";
import { tableTools } from "./tools.js";
import { isPaused, isTimed, mayMove, ownPlayers } from "./turn.js";
import { seatWarning } from "./warnings.js";

/** A match that is being played, or has finished. */
export class Table {
  #players = el("ul");
  #warning = el("p", { class: "warning" });
  #stage = el("div", { class: "stage" });
  #banner = el("div");
  #watched = el("div", { class: "stack" });
  #feedback = el("div", { class: "verdict" });
  #tools = el("div", { class: "tools" });
  #options = el("div");
  #news = new News();
  #log = new Log();
  /** @type {(number | null)[]} */
  #ratings = [];
  /** @type {string | null} */
  #seatWarning = null;
  #clock;
  #composer;
  #noPlay;
  #room;
  #rematch;
  #session;
  /** @type {Saved<number>} how many games' results the viewer has moved on from */
  #gamesSeen;

  /**
   * @param {Session} session
   * @param {Match} match
   */
  constructor(session, match) {
    const { signal } = session;
    this.#session = session;
    this.#clock = new Clock(signal);
    this.#composer = new Composer(session, match);
    this.#noPlay = new NoPlayNote(signal);
    const inRoom = match.room_id !== null && match.your_seats.length > 0;
    this.#room = inRoom ? new RoomAtTable(match, signal) : null;
    this.#rematch = new Rematch(match, signal);
    this.#gamesSeen = new Saved(`games-seen:${match.id}`, "sessionStorage");
    this.#gamesSeen.set(this.#gamesSeen.get() ?? match.games.length);
    catchStrayKeys(signal, (key) => this.#onKey(key));
    if (match.kind === "rated" && match.status === "active") this.#showRatings(match);

    const side = [this.#feedback, this.#log.element, this.#tools, this.#options];
    this.element = tableLayout(t("match"), this.#players, [el("div", { class: "felt" }, this.#stage)], side);
  }

  /** @param {State} state */
  update(state) {
    const { match } = state;
    const history = retrace(state);
    const held = this.#heldResult(match, history);
    // Behind a held result the next game is already dealt, but stays out of sight.
    const steps = held ? history.slice(0, held.event.seq) : history;
    const shown = held ? { ...held.after, to_move: [] } : match;
    // The result changes the ratings.
    const ratings = match.status === "active" ? this.#ratings : [];

    refill(this.#players, [shown.players, shown.to_move, shown.turn_seat, ratings], () => playerCards(shown, ratings));
    // A hand of another length moves everything below it.
    if (this.#composer.update(state)) ignoreTaps(this.element);
    this.#clock.update(match);
    this.#log.update(steps);
    if (match.status === "finished") this.#showMatchResult(match, steps);
    else if (held) this.#showHeldResult(held, steps);
    else if (isPaused(match)) this.#showPause(match, steps);
    else this.#showTurn(match, steps);
    this.#showWarnings(state, held ? nextGameNotice(match) : lastTurn(match));
    this.#showFeedback(shown, steps);
    refill(this.#options, [match.seed, match.status], () => optionsCard(match));
    const tools = () => tableTools(this.#session, match, () => focusOn(this.#stage));
    refill(this.#tools, [match.status, match.players.map(({ resigned }) => resigned)], tools);
  }

  /** @param {Match} match */
  async #showRatings(match) {
    this.#ratings = await loadRatings(match, this.#session.signal);
    if (this.#session.state && !this.#session.signal.aborted) this.update(this.#session.state);
  }

  /** @type {(state: State, aboutTheTurn: string | null) => void} */
  #showWarnings(state, aboutTheTurn) {
    const aboutTheSeat = seatWarning(state);
    const text = sentences(this.#session.tooLate ?? aboutTheTurn, aboutTheSeat);
    refill(this.#warning, text, () => text || null);
    if (aboutTheSeat && aboutTheSeat !== this.#seatWarning) {
      reveal(this.#warning);
      announce(aboutTheSeat);
    }
    this.#seatWarning = aboutTheSeat;
  }

  /**
   * The end of a game that stays up until the viewer moves on. That is only for a player who loses nothing by
   * it. With a pause, the result is shown during the pause instead.
   * @param {Match} match
   * @param {Step[]} steps
   */
  #heldResult(match, steps) {
    const waits = !isTimed(match) && match.rules.pause_seconds === 0 && ownPlayers(match).length > 0;
    if (match.status !== "active" || !waits) return undefined;
    const game = (this.#gamesSeen.get() ?? 0) + 1;
    return steps.find(({ event }) => event.type === "game_finished" && event.game === game);
  }

  /** @param {number} gamesSeen */
  #moveOn(gamesSeen) {
    if (gamesSeen === this.#gamesSeen.get()) return;
    this.#gamesSeen.set(gamesSeen);
    ignoreTaps(this.element);
    if (this.#session.state) this.update(this.#session.state);
  }

  /**
   * Sends typing to the expression, wherever the focus is.
   * @param {string} key
   */
  #onKey(key) {
    const match = this.#session.state?.match;
    if (match?.status !== "active") return;
    this.#composer.takeKey(() => {
      if (mayMove(match) && key.length === 1) this.#moveOn(match.games.length);
    });
  }

  /**
   * @param {Match} match
   * @param {Step[]} steps
   */
  #showTurn(match, steps) {
    const title = whoseTurn(match);
    const seated = ownPlayers(match).length > 0;
    refill(this.#banner, [match.game, match.round, title], () =>
      banner(match, title, this.#clock.element, this.#room?.clock),
    );
    this.#news.update(steps);
    if (!seated) refill(this.#watched, match.version, () => spectatorView(match));
    refill(this.#stage, ["turn", seated], () => [
      this.#banner,
      el(
        "div",
        { class: "news" },
        el("div", {}, this.#news.element, this.#noPlay.element, this.#warning, this.#composer.hint.text),
      ),
      seated ? this.#composer.element : this.#watched,
    ]);
  }

  /**
   * @param {Step} end
   * @param {Step[]} steps
   */
  #showHeldResult(end, steps) {
    const { game } = end.after;
    const next = () => el("button", { class: "button primary", onclick: () => this.#moveOn(game) }, t("next-game"));
    this.#showResult(["game", game], () => gameEnding(end, steps, next()));
  }

  /**
   * @param {Match} match
   * @param {Step[]} steps
   */
  #showPause(match, steps) {
    const end = steps.findLast(({ event }) => event.type === "game_finished");
    const { countdown } = this.#clock;
    this.#showResult(["pause", match.game], () =>
      end
        ? gameEnding(end, steps, countdown)
        : el("div", { class: "ending ready" }, el("h2", {}, t("get-ready")), countdown, terms(match)),
    );
  }

  /**
   * @param {Match} match
   * @param {Step[]} steps
   */
  #showMatchResult(match, steps) {
    // A watcher can follow a casual match's players to their rematch.
    const goesOn = match.your_seats.length > 0 ? !removalBarsRematch(match) : match.kind === "casual";
    if (goesOn && match.kind === "casual") this.#rematch.update(match);
    this.#showResult("match", () => matchEnding(match, steps, goesOn && this.#next(match)));
  }

  /**
   * What follows a finished match.
   * @param {Match} match
   */
  #next(match) {
    if (match.kind === "rated") return ratedResult(match, this.#session.signal);
    if (match.kind === "daily") return dailyResult(match, this.#session.signal);
    return this.#room?.sequel ?? (match.kind === "casual" && match.game > 0 && this.#rematch.element);
  }

  /** @type {(key: unknown, build: () => HTMLElement) => void} */
  #showResult(key, build) {
    if (!refill(this.#stage, key, () => [this.#warning, build()])) return;
    ignoreTaps(this.element);
    // On a phone, Resign and the moves are far enough down to hide the result.
    reveal(
      this.#stage.querySelector("h2 + .muted"),
      this.#stage.querySelector("h2"),
      this.#stage.querySelector(".eyebrow"),
    );
  }

  /**
   * @param {Match} shown
   * @param {Step[]} steps
   */
  #showFeedback(shown, steps) {
    const move = steps.filter(isMove).findLast(({ event }) => shown.your_seats.includes(event.seat));
    // A move that cleared the hand needs no explaining, and could not be bettered.
    const wanted = move?.event.game === shown.game && move.event.hand_size > 0;
    const offerBest = shown.kind !== "daily";
    this.#noPlay.update(wanted && offerBest ? move : undefined);
    refill(this.#feedback, wanted && move.event.seq, () => wanted && feedback(move, this.#session.signal, offerBest));
  }
}

/**
 * A casual match has no rematch for someone who was removed, or who has no opponent left.
 * @param {Match} match
 */
function removalBarsRematch(match) {
  const { kind, players, your_seats } = match;
  const removed = removedSeats(match);
  if (kind !== "casual" || removed.length === 0) return false;
  return removed.some((seat) => your_seats.includes(seat)) || players.length - removed.length < 2;
}

/** @param {Match} match */
function nextGameNotice(match) {
  return sentences(t("game-begun", { game: match.game }), withFullStop(whoseTurn(match)));
}

/**
 * What a spectator sees in place of the composer.
 * @param {Match} match
 */
function spectatorView(match) {
  const player = match.players[match.turn_seat ?? 0];
  // In a race no one hand is on turn, but until the first move they are all the same.
  const hand = (!match.rules.race || match.round === 1) && player && handRow(player, "hand");
  return [hand, el("p", { class: "muted centred" }, t("watching"))];
}
