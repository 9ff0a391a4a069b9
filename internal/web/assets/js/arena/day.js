/** @import { Daily } from "contract" */
import { duel } from "../api/duel.js";
import { every } from "../ui/time.js";

const CHECK_MS = 15_000;

/**
 * Calls a function once the day that is shown has ended. It checks the time, since a timer stops while a device sleeps.
 * @type {(shown: () => Daily | null, signal: AbortSignal, refresh: () => void) => void}
 */
export function whenDayEnds(shown, signal, refresh) {
  every(CHECK_MS, signal, () => Date.parse(shown()?.ends_at ?? "") <= duel.now() && refresh());
}
