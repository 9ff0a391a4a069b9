import { isGone } from "../api/call.js";
import { codeCard, normalizeCode, showWrongCode } from "../match/code.js";
import { beginVisit, goHome } from "../pupil/visit.js";
import { isPupil } from "../storage.js";
import { el } from "../ui/dom.js";
import { messageOf, show } from "../ui/page.js";

/**
 * Where a card's QR code leads, and where a shared device waits for the next child.
 * @param {AbortSignal} signal
 * @param {string} [scanned] a code, which the router has already taken out of the address
 */
export async function cardScreen(signal, scanned) {
  if (!scanned) return isPupil() ? goHome() : askForCard(signal);
  const code = normalizeCode(scanned);
  try {
    await beginVisit(code, signal);
  } catch (error) {
    if (!signal.aborted) showWrongCode(signal, code, isGone(error) ? undefined : messageOf(error));
  }
}

/** @param {AbortSignal} signal */
function askForCard(signal) {
  const title = "Who is next?";
  const heading = [el("h1", {}, title), el("p", {}, "Type the code on your card, or scan it with the camera.")];
  const parts = [el("div", { class: "felt stack centred" }, heading), codeCard(signal)];
  show(title, el("div", { class: "narrow stack" }, parts));
}
