/** @import { LiveMatch } from "digitduel" */

import { t } from "../language/text.js";
import { complain, go } from "../ui/page.js";

/**
 * Opens the match that a queue has given, even if its screen has been left. The match takes that screen's place in the
 * history, so that Back does not queue again.
 * @type {(match: LiveMatch, screen: AbortSignal, triedToLeave: boolean) => void}
 */
export function openPairing(match, screen, triedToLeave) {
  match.close();
  const path = `/match/${match.id}`;
  if (location.hash === `#${path}`) return;
  // A new screen clears the notices, so this one has to follow it.
  const explain = () => complain(t("paired-anyway"));
  if (triedToLeave) addEventListener("hashchange", explain, { once: true });
  if (screen.aborted) go(path);
  else location.replace(`#${path}`);
}
