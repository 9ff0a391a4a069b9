// A pupil's time at a shared device, from her card's code to "Not Lucía?".

import { signIn, signOut } from "../api/classes.js";
import { duel } from "../api/duel.js";
import { isolate, t } from "../language/text.js";
import { followPupil, forgetPupil, isPupil, savedPupil, unsentMoves } from "../storage.js";
import { byId, fill, ignoreTaps } from "../ui/dom.js";
import { redraw } from "../ui/page.js";
import { randomId } from "../ui/random.js";

/**
 * Signs in the child whose card has opened the page. The last one is signed out even if that fails.
 * @param {string} code
 */
export function beginVisitByLink(code) {
  followPupil();
  dropPupil();
  return beginVisit(code);
}

/** @type {(code: string, signal?: AbortSignal) => Promise<void>} */
export async function beginVisit(code, signal) {
  const { token, group } = await signIn(code, signal);
  dropPupil();
  savedPupil.set({ token, visit: randomId(), name: group.you?.name ?? "", classId: group.id });
  goHome();
}

/** It needs no network, and leads to the box for the next child's code. */
export function endVisit() {
  // Another tab may have let the next child in already.
  if (savedPupil.get()?.token === duel.token) dropPupil();
  ignoreTaps(byId("header"));
  askWhoIsNext();
}

function dropPupil() {
  const token = savedPupil.get()?.token;
  // A token that cannot be withdrawn is forgotten, and expires within twelve hours.
  if (token) signOut(token, unsentMoves()).catch(() => {});
  forgetPupil();
}

/** Puts the home screen in place of the present entry of the history. */
export const goHome = () => replaceEntry("#/");

/** The same for the box for a card's code, which leads on to the home screen if a pupil is signed in. */
export const askWhoIsNext = () => replaceEntry("#/card");

/** @param {string} address */
function replaceEntry(address) {
  history.replaceState(null, "", address);
  redraw();
}

/**
 * Marks the present entry of the tab's history as this pupil's.
 * @returns {boolean} false if it is an earlier pupil's, which Back has reached
 */
export function claimHistoryEntry() {
  const visit = savedPupil.get()?.visit;
  if (history.state?.visit && history.state.visit !== visit) return false;
  if (visit && !history.state?.visit) history.replaceState({ visit }, "");
  return true;
}

/** @type {string | undefined} */
let shownVisit;

/** Brings what is outside the screen up to date with who plays. */
export function showWhoPlays() {
  const pupil = isPupil() ? savedPupil.get() : null;
  document.body.classList.toggle("pupil", pupil !== null);
  fill(byId("not-me"), pupil && t("not-me", { name: isolate(pupil.name) }));
  if (pupil?.visit !== shownVisit) fill(byId("announcements"));
  shownVisit = pupil?.visit;
}
