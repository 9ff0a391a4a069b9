/** @import { State } from "../match/session.js" */

import { seen } from "../activity/matches.js";
import { isGone } from "../api/call.js";
import { listOf } from "../language/format.js";
import { sentences, t, withFullStop } from "../language/text.js";
import { retrace } from "../match/history.js";
import { Lobby } from "../match/lobby.js";
import { expiredSkipCards } from "../match/reasons.js";
import { Session } from "../match/session.js";
import { Table } from "../match/table.js";
import { isTimed } from "../match/turn.js";
import { showRoomDeleted } from "../room/follow.js";
import { Saved } from "../storage.js";
import { keepAwake } from "../ui/awake.js";
import { announce, clearComplaint, closeRules, setTitle, show } from "../ui/page.js";
import { lastTurn, narrate, outcome, whoseTurn } from "../ui/words.js";

// After a long absence, only the latest news is worth hearing.
const NEWS_LIMIT = 12;

/** @type {Saved<string>} the last match that this tab showed of any room's, to say after a reload why it is gone */
const lastInRoom = new Saved("room-match", "sessionStorage");

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function matchScreen(signal, id) {
  const session = new Session(id, signal, render);
  /** @type {Lobby | Table | null} */
  let view = null;
  /** @type {number | null} */
  let announced = null;
  /** @type {string | null} */
  let refusal = null;
  const playing = new AbortController();
  keepAwake(AbortSignal.any([signal, playing.signal]));

  /** @param {State} state */
  function render(state) {
    // An earlier failure is out of date once the player has tried again.
    if (session.sending) clearComplaint();
    seen(state.match);
    if (state.match.room_id) lastInRoom.set(id);
    if (state.match.status === "finished") playing.abort();
    if (startsClock(state, announced)) closeRules();
    const View = state.match.status === "waiting" ? Lobby : Table;
    const current = view instanceof View ? view : new View(session, state.match);
    current.update(state);
    if (current === view) setTitle(title(state));
    else show(title(state), current.element);
    view = current;

    if (announced !== state.match.version) announce(news(state, announced ?? state.match.version));
    announced = state.match.version;
    if (session.tooLate && session.tooLate !== refusal) announce(session.tooLate);
    refusal = session.tooLate;
  }

  await session.follow().catch((error) => {
    // A room's match goes only with its room.
    if (isGone(error) && lastInRoom.get() === id) showRoomDeleted();
    else throw error;
  });
}

/**
 * Whether a timed match has started or been dealt since an earlier version, so that the player must look at it.
 * @type {(state: State, since: number | null) => boolean}
 */
function startsClock({ match, events }, since) {
  const begun = events.slice(since ?? 0).some(({ type }) => type === "pause_started" || type === "game_started");
  return begun && match.status === "active" && isTimed(match) && match.your_seats.length > 0;
}

/** @param {State} state */
function title({ match }) {
  if (match.status === "waiting") return t("waiting-title");
  return match.status === "active" ? whoseTurn(match) : outcome(match);
}

/**
 * What has happened since an earlier version, and what the player on turn needs to know.
 * @param {State} state
 * @param {number} since
 */
function news(state, since) {
  const { match } = state;
  const steps = retrace(state).slice(since).slice(-NEWS_LIMIT);
  const texts = steps.flatMap((step) => [narrate(step.event, step.before), expiredSkipCards(step)]);
  if (match.turn_seat !== null) {
    texts.push(withFullStop(whoseTurn(match)));
    const hand = match.your_seats.includes(match.turn_seat) && match.players[match.turn_seat]?.hand;
    if (hand) texts.push(t("make-from", { target: match.target ?? 0, digits: listOf(hand) }));
    texts.push(lastTurn(match));
  }
  return sentences(...texts);
}
