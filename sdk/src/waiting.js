// Waiting, and what a browser can tell about the network and the tab. In Node the tab is always visible.

export const isHidden = () => globalThis.document?.hidden === true;

/**
 * A controller that aborts with the signal, and at any of the window's events. The caller must abort it when
 * done, which removes its listeners.
 * @param {AbortSignal} signal
 * @param {string[]} events
 */
export function until(signal, ...events) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const options = { signal: controller.signal, capture: true };
  signal.addEventListener("abort", abort, options);
  for (const type of events) globalThis.addEventListener?.(type, abort, options);
  if (signal.aborted) abort();
  return controller;
}

/** After any of these, a connection that seems open may be dead, and one that failed may work. */
export const CHANGES = ["online", "offline", "visibilitychange"];

/**
 * Waits, but no longer than until the signal aborts.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
  });
}
