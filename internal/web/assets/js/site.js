// What the server's operator has set for every screen.

/** @import { Site } from "contract" */
import { getSite } from "./api/account.js";
import { byId } from "./ui/dom.js";

/** @type {Site | null} */
let site = null;

/** Whether there are rated matches, a leaderboard and a daily challenge. */
export const hasPublicPlay = () => site?.public_play ?? true;

/** @param {AbortSignal} signal */
export async function loadSite(signal) {
  if (site) return;
  site = await getSite(signal);
  byId("leaderboard-link").hidden = !site.public_play;
  byId("privacy").hidden = !site.privacy_url;
  if (site.privacy_url) byId("privacy").setAttribute("href", site.privacy_url);
}
