// The user of this browser's token.

/** @import { User } from "contract" */
import { deleteMe, findUser, putMe } from "../api/arena.js";
import { duel } from "../api/duel.js";
import { t } from "../language/text.js";
import { ownToken, Saved, savedName } from "../storage.js";
import { FieldFault } from "../ui/faults.js";

/** @type {Saved<{id: string, name: string}>} as last seen, so that a screen need not ask about a token that has none */
export const savedUser = new Saved("user");

/** @param {AbortSignal} signal */
export async function loadMe(signal) {
  return remember(duel.token ? await findUser(duel.token, signal) : null);
}

/**
 * Makes the token a user. One that another device or tab has made meanwhile keeps its name.
 * @type {(name: string, signal: AbortSignal) => Promise<User>}
 */
export async function createMe(name, signal) {
  return (await loadMe(signal)) ?? renameMe(name, signal);
}

/** @type {(name: string, signal: AbortSignal) => Promise<User>} */
export async function renameMe(name, signal) {
  if (!name) throw new FieldFault("name", t("name-first"));
  const { user } = await putMe(name, signal);
  remember(user);
  savedName.set(user.name);
  return user;
}

export async function forgetMe() {
  await deleteMe();
  remember(null);
  savedName.set(null);
}

/**
 * Replaces this browser's token. Each tab takes it up with its next screen, which the others draw at once.
 * @type {(token: string, user: User | null) => void}
 */
export function become(token, user) {
  remember(user);
  savedName.set(user?.name ?? null);
  ownToken.set(token);
}

/** @param {User | null} user */
function remember(user) {
  savedUser.set(user && { id: user.id, name: user.name });
  return user;
}
