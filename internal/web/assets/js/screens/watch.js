/** @import { State } from "../match/session.js" */
import { isGone } from "../api/call.js";
import { duel } from "../api/duel.js";
import { t } from "../language/text.js";
import { Session } from "../match/session.js";
import { Table } from "../match/table.js";
import { keepAwake } from "../ui/awake.js";
import { el } from "../ui/dom.js";
import { redraw, show } from "../ui/page.js";
import { pause } from "../ui/time.js";
import { versus } from "../ui/words.js";

// Long enough for a class to read the result.
const RESULT_MS = 8000;

/**
 * A room's match, watched from the projector or the host's view. The projector goes back by itself after the result.
 * @type {(signal: AbortSignal, roomId: string, from: string, id: string) => Promise<void>}
 */
export async function watchScreen(signal, roomId, from, id) {
  const back = `#/room/${roomId}/${from}`;
  const projected = from === "screen";
  const session = new Session(id, signal, render);
  /** @type {Table | null} */
  let table = null;
  if (projected) keepAwake(signal);

  /** @param {State} state */
  function render(state) {
    const { match } = state;
    const first = table === null;
    table ??= new Table(session, match);
    table.update(state);
    if (projected && match.status === "finished") goBackLater();
    if (!first) return;
    const title = versus(match.players);
    const link = el("a", { class: "button", href: back }, projected ? t("back-to-standings") : t("back-to-room"));
    const top = el("div", { class: "watch-top" }, el("strong", {}, title), link);
    show(title, el("div", { class: projected ? "projected watched" : "watched" }, top, table.element));
  }

  /** A match's stream does not tell of a new name, and a rude one must leave the projector at once. */
  async function followNames() {
    const room = await duel.room(roomId, { signal });
    /** @type {string | undefined} */
    let shown;
    room.subscribe(
      ({ members }) => {
        const playing = members.filter((member) => member.match_id === id);
        const names = playing
          .map(({ name }) => name)
          .sort()
          .join("\n");
        if (shown && playing.length > 1 && names !== shown) redraw();
        shown = names;
      },
      () => {},
    );
  }
  // The match itself reports a room that has gone.
  followNames().catch(() => {});

  async function goBackLater() {
    await pause(RESULT_MS, signal);
    if (!signal.aborted) location.replace(back);
  }

  try {
    await session.follow();
  } catch (error) {
    // A room's match goes only with its room, whose screen says so.
    if (isGone(error)) location.replace(back);
    else throw error;
  }
}
