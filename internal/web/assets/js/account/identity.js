// Who this browser is: the stored token, its copy in the cookie, and what happens when it ends.

import { forgetCookie, keepTokenInCookie, tokenInCookie } from "../api/account.js";
import { allowMissing } from "../api/call.js";
import { connection, duel, followStoredToken, giveUpToken, storedTokenChanged } from "../api/duel.js";
import { loadMe } from "../arena/me.js";
import { t } from "../language/text.js";
import { loadSite } from "../site.js";
import { dropMalformedToken, forgetAllBut, forgetPupil, isPupil, ownToken, SavedForDevice } from "../storage.js";
import { complain, redraw } from "../ui/page.js";

/** @typedef {"withdrawn" | "left" | "erased" | "pupil"} Ending */

/** @type {SavedForDevice<Ending>} why this browser has no token, until the player has dismissed that or has another */
export const ending = new SavedForDevice("ending");

/** Whether the present connection has asked the cookie, or has no need to. */
let settled = false;

/** @type {string | null} the token that this tab has copied to the cookie */
let copied = null;

/** Whether this tab is ending its own token, and so expects refusals. */
let leaving = false;

/**
 * Connects as the stored token, or as the cookie's if there is none. Call it only before drawing a screen.
 * @param {AbortSignal} signal
 */
export async function takeUpIdentity(signal) {
  const damaged = dropMalformedToken();
  if (followStoredToken()) settled = false;
  const asks = !settled && !duel.token && [null, "pupil"].includes(ending.get());
  const [recalled] = await Promise.all([asks && tokenInCookie(signal).catch(allowMissing), loadSite(signal)]);
  settled = true;
  if (recalled && !ownToken.get()) {
    ownToken.set(recalled);
    followStoredToken();
    await loadMe(signal);
  } else if (damaged) complain(t("identity-damaged"));
}

/**
 * Ends this browser's own token, and forgets all that it has stored.
 * @type {(why: Ending, request: () => Promise<unknown>) => Promise<void>}
 */
export async function leave(why, request) {
  leaving = true;
  try {
    await request();
    forget(why);
  } finally {
    leaving = false;
    onConnectionChange();
  }
}

/** @param {Ending} why */
function forget(why) {
  // Another tab may have become someone else meanwhile.
  if (storedTokenChanged()) return redraw();
  giveUpToken();
  if (isPupil()) {
    forgetPupil();
    ending.set("pupil");
    return redraw();
  }
  ending.set(why);
  forgetAllBut(ending);
  copied = null;
  redraw();
  // If this is lost, the cookie holds a token that no longer works.
  forgetCookie().catch(() => {});
}

function onConnectionChange() {
  if (leaving) return;
  if (duel.signedOut) return forget("withdrawn");
  if (isPupil() || (duel.token && ending.get() !== "pupil")) ending.set(null);
  if (!duel.token || duel.token === copied || duel.token !== ownToken.get()) return;
  copied = duel.token;
  // The next visit copies it again.
  keepTokenInCookie().catch(() => {});
}

connection.addEventListener("change", onConnectionChange);
