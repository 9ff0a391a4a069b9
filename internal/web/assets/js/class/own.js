import { allowMissing } from "../api/call.js";
import { getClass, MOST_PUPILS } from "../api/classes.js";
import { duel } from "../api/duel.js";

/**
 * A class of the viewer's, for one of its teacher's screens.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function ownClass(id, signal) {
  const group = duel.token ? await getClass(id, signal).catch(allowMissing) : null;
  if (group && group.member_count > MOST_PUPILS) throw new Error(`This page shows classes of up to ${MOST_PUPILS}.`);
  if (group?.is_host) return group;
  throw new Error("This browser has no such class. If it is yours, add this device under Profile on one that has it.");
}
