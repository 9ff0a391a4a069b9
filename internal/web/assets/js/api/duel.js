// The page's one connection. It acts as the token that it began with, which is the one that the screen was drawn for.

import { Duel } from "digitduel";
import { browserStorage, savedToken } from "../storage.js";

/** Sends "change" when the status or the token of the present connection changes. */
export const connection = new EventTarget();

/** @type {Duel} */
export let duel;

/** @type {string | null} what the storage held when this tab last looked */
let knownToken = null;

/** @param {string | null} token */
function open(token) {
  duel?.close();
  // The address is relative, so that the client works under any path prefix.
  duel = new Duel(".", { token, storage: browserStorage() });
  duel.subscribe(() => {
    if (duel.token && duel.token === savedToken.get()) knownToken = duel.token;
    connection.dispatchEvent(new Event("change"));
  });
}

/**
 * Takes up the stored token, which another tab may have changed. Call it only before drawing a screen.
 * @returns {boolean} whether there is a new connection
 */
export function followStoredToken() {
  if (duel && !storedTokenChanged()) return false;
  knownToken = savedToken.get();
  open(knownToken);
  return true;
}

export const storedTokenChanged = () => savedToken.get() !== knownToken;

/** Whether a reload would lose the token, and with it every seat. */
export const tokenIsUnsaved = () => duel.token !== null && !savedToken.isStored();
