import { whenBack } from "./time.js";

/**
 * Keeps the screen on until the signal aborts, where the browser allows: that takes HTTPS, and no power saving.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  async function hold() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  hold();
  // The browser lets go whenever the tab is hidden.
  whenBack(signal, hold);
}
