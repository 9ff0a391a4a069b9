// The token's stream. All listeners in a tab share one connection, which is open only while there is a
// listener and the tab is visible, since a browser allows a host six connections over all tabs.

/** @import { MatchNews } from "contract" */
import { savedToken } from "../storage.js";
import { abortOnChange, Backoff, pause } from "./retry.js";
import { connect } from "./stream.js";

const RECHECK_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(news: MatchNews) => void} onNews
 * @property {() => void} [onConnect] the unfinished matches follow; what ended before this is never sent
 */

/** @type {Set<Listener>} */
const listeners = new Set();
let reading = new AbortController();

/**
 * Passes on the news of the token's matches until the signal aborts. Every listener hears a connection from its start.
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function followMyMatches(listener, signal) {
  if (signal.aborted) return;
  listeners.add(listener);
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    if (listeners.size === 0) reading.abort();
  });
  reading.abort();
  reading = new AbortController();
  // A listener has other requests to report a refusal by.
  read(reading.signal).catch(() => {});
}

/** @param {AbortSignal} signal */
async function read(signal) {
  // Listeners that are added together need only one request.
  await pause(0, signal);
  const backoff = new Backoff();
  const onOpen = () => {
    backoff.reset();
    for (const listener of listeners) listener.onConnect?.();
  };
  try {
    while (!signal.aborted) await readOnce(backoff, onOpen, signal);
  } finally {
    backoff.reset();
  }
}

/** @type {(backoff: Backoff, onOpen: () => void, signal: AbortSignal) => Promise<void>} */
async function readOnce(backoff, onOpen, signal) {
  const attempt = abortOnChange(signal);
  try {
    if (document.hidden || !savedToken.get()) return await pause(RECHECK_MS, attempt.signal);
    for await (const news of connect("/me/stream", attempt.signal, onOpen)) {
      for (const listener of listeners) listener.onNews(news);
    }
  } catch (error) {
    if (!attempt.signal.aborted) await backoff.after(error, signal);
  } finally {
    attempt.abort();
  }
}
