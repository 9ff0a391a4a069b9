// The user of this browser's token.

/** @import { User } from "contract" */
import { deleteMe, findUser, putMe } from "../api/arena.js";
import { Saved, savedName, savedToken } from "../storage.js";
import { FieldFault } from "../ui/faults.js";

/** @type {Saved<{id: string, name: string}>} as last seen, so that a screen need not ask about a token that has none */
export const savedUser = new Saved("user");

/** @param {AbortSignal} signal */
export async function loadMe(signal) {
  const token = savedToken.get();
  return remember(token ? await findUser(token, signal) : null);
}

/**
 * Makes the token a user, or renames it.
 * @type {(name: string, signal: AbortSignal) => Promise<User>}
 */
export async function nameMe(name, signal) {
  if (!name) throw new FieldFault("name", "Type a name first. Other players will see it.");
  const { user } = await putMe(name, signal);
  remember(user);
  savedName.set(user.name);
  return user;
}

/** @param {AbortSignal} signal */
export async function forgetMe(signal) {
  await deleteMe(signal);
  remember(null);
  savedName.set(null);
}

/**
 * Replaces this browser's token.
 * @type {(token: string, user: User | null) => void}
 */
export function become(token, user) {
  savedToken.set(token);
  remember(user);
  savedName.set(user?.name ?? null);
}

/** @param {User | null} user */
function remember(user) {
  // Play now sends the saved name, which would undo a renaming on another device.
  if (user && user.name !== savedUser.get()?.name) savedName.set(user.name);
  savedUser.set(user && { id: user.id, name: user.name });
  return user;
}
