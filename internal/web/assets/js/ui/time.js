/**
 * Waits, but no longer than until the signal aborts.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
  });
}

/**
 * Calls a function at a period until the signal aborts, and when the tab is shown, since a hidden one's timers are slow.
 * @type {(ms: number, signal: AbortSignal, tick: () => void) => void}
 */
export function every(ms, signal, tick) {
  if (signal.aborted) return;
  const timer = setInterval(tick, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
  whenBack(signal, tick);
}

/**
 * Calls a function whenever the tab or the network comes back, after which what is shown may be out of date.
 * @type {(signal: AbortSignal, refresh: () => void) => void}
 */
export function whenBack(signal, refresh) {
  const ifVisible = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", ifVisible, { signal });
  addEventListener("online", ifVisible, { signal });
}
