// A match shows only its present players, so the browser remembers which ones were its own.

import { t } from "../language/text.js";
/** @import { Match } from "contract" */
/** @import { State } from "./session.js" */
import { Saved } from "../storage.js";

const PLAYERS_KEPT = 50;

/** @type {Saved<string[]>} */
const ownIds = new Saved("lobby-players");

/** @param {Match} match one that is waiting */
export function rememberSeats({ players, your_seats }) {
  const ids = players.filter(({ seat }) => your_seats.includes(seat)).map(({ id }) => id);
  ownIds.set([...new Set([...ids, ...(ownIds.get() ?? [])])].slice(0, PLAYERS_KEPT));
}

/**
 * Tells a viewer who was removed from the lobby, whatever has become of the match since. Otherwise it is null.
 * @param {State} state
 */
export function lobbyRemoval({ match, events }) {
  const removed = events.some((e) => e.type === "player_left" && e.removed && ownIds.get()?.includes(e.player_id));
  return removed && match.your_seats.length === 0 ? t("lobby-removed") : null;
}
