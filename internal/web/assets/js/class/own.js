import { allowMissing } from "../api/call.js";
import { getClass, MOST_PUPILS } from "../api/classes.js";
import { duel } from "../api/duel.js";
import { t } from "../language/text.js";

/**
 * A class of the viewer's, for one of its teacher's screens.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function ownClass(id, signal) {
  const group = duel.token ? await getClass(id, signal).catch(allowMissing) : null;
  if (group && group.member_count > MOST_PUPILS) throw new Error(t("class-too-large", { count: MOST_PUPILS }));
  if (group?.is_host) return group;
  throw new Error(t("no-class"));
}
