import { isGone } from "../api/call.js";
import { normalizeCode, showWrongCode } from "../match/code.js";
import { beginVisit } from "../pupil/visit.js";
import { messageOf } from "../ui/page.js";

/**
 * Where a card's QR code leads. The router has already taken the code out of the address.
 * @type {(signal: AbortSignal, scanned: string) => Promise<void>}
 */
export async function cardScreen(signal, scanned) {
  const code = normalizeCode(scanned);
  try {
    await beginVisit(code, signal);
  } catch (error) {
    if (!signal.aborted) showWrongCode(signal, code, isGone(error) ? undefined : messageOf(error));
  }
}
