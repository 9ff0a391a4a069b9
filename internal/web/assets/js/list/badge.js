import { followMyMatches } from "../api/inbox.js";
import { byId, el, fill, spoken } from "../ui/dom.js";
import { waitsForYou } from "./load.js";

/**
 * Counts the matches that wait for the viewer on the link to the list, until the signal aborts.
 * @param {AbortSignal} signal
 */
export function showBadge(signal) {
  /** @type {Set<string | null>} */
  const waiting = new Set();
  function update() {
    const badge = el("span", { class: "badge" }, spoken(": "), waiting.size, spoken(" waiting for you"));
    fill(byId("badge"), waiting.size > 0 && badge);
  }
  followMyMatches(
    {
      onConnect() {
        waiting.clear();
        update();
      },
      onNews({ match, deleted_id }) {
        if (match && waitsForYou(match)) waiting.add(match.id);
        else waiting.delete(match?.id ?? deleted_id);
        update();
      },
    },
    signal,
  );
}

export function hideBadge() {
  fill(byId("badge"));
}
