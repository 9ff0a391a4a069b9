// What a player at the table must not miss.

import { t } from "../language/text.js";
/** @import { Match } from "contract" */
/** @import { State } from "./session.js" */
import { removedSeats, timeoutsAllowed } from "./reasons.js";
import { lobbyRemoval } from "./removal.js";
import { hasHost, ownPlayers } from "./turn.js";

/**
 * Says that the viewer is out of the match, or that one more timeout would end it. Otherwise it is null.
 * @param {State} state
 */
export function seatWarning(state) {
  const { match } = state;
  return lobbyRemoval(state) ?? (match.status === "active" ? (removalInPlay(match) ?? lastTimeout(match)) : null);
}

/** @param {Match} match */
function removalInPlay(match) {
  const removed = removedSeats(match).some((seat) => match.your_seats.includes(seat));
  if (!removed || ownPlayers(match).length > 0) return null;
  return hasHost(match) ? t("warn-host-removed") : t("warn-operator-removed");
}

/** @param {Match} match */
function lastTimeout(match) {
  const own = ownPlayers(match);
  const people = match.players.filter((player) => !player.bot_level && !player.resigned);
  // A casual match ends only once everyone has stayed away.
  const judged = match.kind === "casual" ? people : own;
  if (own.length === 0 || judged.some(({ timeouts }) => timeouts < timeoutsAllowed(match))) return null;
  if (match.kind === "casual") return t("warn-expires");
  if (match.kind === "daily") return t("warn-attempt");
  return t("warn-forfeit");
}
