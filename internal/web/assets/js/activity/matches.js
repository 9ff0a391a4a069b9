// The player's unfinished matches, which the page knows on every screen.

/** @import { Match } from "contract" */
import { connection, duel } from "../api/duel.js";
import { otherPeople } from "../match/turn.js";

// These screens read streams of their own, and a browser allows a host six connections over all its windows.
const HAS_STREAMS = /^\/(match|room)\//;

/** Sends "change" when `unfinished` has changed. */
export const activity = new EventTarget();

/** @type {Match[]} newest first */
export let unfinished = [];

/** @type {Set<string>} the matches that were seen waiting, and have started since */
export const started = new Set();

connection.addEventListener("open", () => update([]));

/**
 * Keeps `unfinished` current while a screen is shown. On one that has streams, it stops if no other match needs it.
 * @param {string} path
 * @param {AbortSignal} signal
 */
export function followMatches(path, signal) {
  let following = false;
  function follow() {
    if (following || !duel.token) return;
    following = true;
    // The screen has other requests to report a refusal by.
    read(path, signal).catch(() => {});
  }
  connection.addEventListener("change", follow, { signal });
  follow();
}

/** @type {(path: string, signal: AbortSignal) => Promise<void>} */
async function read(path, signal) {
  const inbox = await duel.inbox({ signal });
  /** @param {Match} match */
  const mayCall = (match) => !path.includes(match.id) && (match.status === "waiting" || otherPeople(match).length > 0);
  inbox.subscribe((matches) => {
    update(matches);
    if (HAS_STREAMS.test(path) && !matches.some(mayCall)) inbox.close();
  });
}

/** @param {Match[]} matches */
function update(matches) {
  const waited = new Set(unfinished.filter(({ status }) => status === "waiting").map(({ id }) => id));
  for (const { id, status } of matches) if (status === "active" && waited.has(id)) started.add(id);
  unfinished = matches;
  activity.dispatchEvent(new Event("change"));
}

/**
 * Takes note of the match on the screen, whose changes need no announcing later.
 * @param {Match} match
 */
export function seen(match) {
  started.delete(match.id);
  unfinished = unfinished.flatMap((known) =>
    known.id !== match.id ? known : match.status === "finished" ? [] : match,
  );
}
