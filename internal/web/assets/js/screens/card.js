import { isGone } from "../api/call.js";
import { t } from "../language/text.js";
import { codeCard, normalizeCode, showWrongCode } from "../match/code.js";
import { beginVisit, goHome } from "../pupil/visit.js";
import { isPupil } from "../storage.js";
import { el } from "../ui/dom.js";
import { messageOf, show } from "../ui/page.js";

/** A card's code, from its link until it has been tried. */
let scanned = "";

/** A card's link is `card#CODE`, which the server answers with this page. */
export function takeCodeFromAddress() {
  if (!location.pathname.endsWith("/card")) return;
  scanned = normalizeCode(location.hash);
  history.replaceState(null, "", "./#/card");
}

/**
 * Where a card's QR code leads, and where a shared device waits for the next child.
 * @param {AbortSignal} signal
 */
export async function cardScreen(signal) {
  const code = scanned;
  scanned = "";
  if (!code) return isPupil() ? goHome() : askForCard(signal);
  try {
    await beginVisit(code, signal);
  } catch (error) {
    if (!signal.aborted) showWrongCode(signal, code, isGone(error) ? undefined : messageOf(error));
  }
}

/** @param {AbortSignal} signal */
function askForCard(signal) {
  const title = t("who-is-next");
  const heading = [el("h1", {}, title), el("p", {}, t("who-is-next-detail"))];
  const parts = [el("div", { class: "felt stack centred" }, heading), codeCard(signal)];
  show(title, el("div", { class: "narrow stack" }, parts));
}
