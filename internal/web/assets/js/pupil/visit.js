// A pupil's time at a shared device, from her card's code to "Not Lucía?".

import { signIn, signOut } from "../api/classes.js";
import { duel } from "../api/duel.js";
import { forgetPupil, isPupil, savedPupil } from "../storage.js";
import { byId, fill, ignoreTaps } from "../ui/dom.js";
import { redraw } from "../ui/page.js";
import { randomId } from "../ui/random.js";
import { isolate } from "../ui/words.js";

/** @type {(code: string, signal: AbortSignal) => Promise<void>} */
export async function beginVisit(code, signal) {
  const { token, group } = await signIn(code, signal);
  dropPupil();
  savedPupil.set({ token, visit: randomId(), name: group.you?.name ?? "", classId: group.id, className: group.name });
  goHome();
}

/** It needs no network. A token that cannot be withdrawn is forgotten, and expires within twelve hours. */
export function endVisit() {
  // Another tab may have let the next child in already.
  if (savedPupil.get()?.token === duel.token) dropPupil();
  ignoreTaps(byId("header"));
  goHome();
}

function dropPupil() {
  const token = savedPupil.get()?.token;
  forgetPupil();
  if (token) signOut(token).catch(() => {});
}

/** Puts the home screen in place of the present entry of the history. */
export function goHome() {
  history.replaceState(null, "", "#/");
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

export function showPupilInHeader() {
  const name = isPupil() && savedPupil.get()?.name;
  document.body.classList.toggle("pupil", isPupil());
  fill(byId("not-me"), name && `Not ${isolate(name)}?`);
}
