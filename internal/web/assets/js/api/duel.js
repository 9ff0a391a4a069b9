// The page's one connection. It acts as the token that it began with, which is the one that the screen was drawn for.

import { Duel } from "digitduel";
import { followPupil, isPupil, libraryStorage, ownToken, savedPupil, storedToken } from "../storage.js";

/** Sends "open" for each new connection, and "change" when the present one's subscribers are told of one. */
export const connection = new EventTarget();

/** @type {Duel} */
export let duel;

/** @type {string | null | undefined} what the storage held when this tab last looked, unless it must look again */
let knownToken;

/** @param {string | null} token */
function open(token) {
  duel?.close();
  followPupil();
  // The address is relative, so that the client works under any path prefix.
  duel = new Duel(".", { token, storage: libraryStorage() });
  connection.dispatchEvent(new Event("open"));
  duel.subscribe(() => {
    if (duel.token && duel.token === storedToken()) knownToken = duel.token;
    connection.dispatchEvent(new Event("change"));
  });
}

/**
 * Takes up the stored token, which another tab may have changed. Call it only before drawing a screen.
 * @returns {boolean} whether there is a new connection
 */
export function followStoredToken() {
  if (!storedTokenChanged()) return false;
  knownToken = storedToken();
  open(knownToken);
  return true;
}

/** Has the next screen connect anew, also if the token was never stored. */
export function giveUpToken() {
  knownToken = undefined;
}

export const storedTokenChanged = () => storedToken() !== knownToken;

/** Whether a reload would lose the token, and with it every seat. */
export const tokenIsUnsaved = () => duel.token !== null && !(isPupil() ? savedPupil : ownToken).isStored();
