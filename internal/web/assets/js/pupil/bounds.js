// What a pupil gets for an address that is not meant for her, such as that of the last child's match.

import { allowMissing } from "../api/call.js";
import { getMatch } from "../api/routes.js";
import { t } from "../language/text.js";
import { isPupil } from "../storage.js";
import { showNotice } from "../ui/page.js";

/** @typedef {(signal: AbortSignal, id: string, ...rest: string[]) => Promise<void>} MatchScreen */

export const showOutOfBounds = () => showNotice(t("out-of-bounds"), t("out-of-bounds-detail"));

/**
 * A screen of a match, which a pupil gets only for a match of her own.
 * @type {(screen: MatchScreen) => MatchScreen}
 */
export const ownMatchOnly =
  (screen) =>
  async (signal, id, ...rest) => {
    // The screen knows why a match is missing.
    const match = isPupil() ? await getMatch(id, signal).catch(allowMissing) : null;
    return match?.your_seats.length === 0 ? showOutOfBounds() : screen(signal, id, ...rest);
  };
