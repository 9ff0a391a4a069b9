import { rich } from "../language/rich.js";
import { waitsForYou } from "../list/load.js";
import { byId, el, refill } from "../ui/dom.js";
import { unfinished } from "./matches.js";

/**
 * Counts the other matches in which a person waits for the viewer, on the link to the list.
 * @param {string} path the present screen's
 */
export function showBadge(path) {
  const { length } = unfinished.filter((match) => waitsForYou(match) && path !== `/match/${match.id}`);
  const badge = () => el("span", { class: "badge" }, rich("badge", { count: length }));
  refill(byId("badge"), length, () => length > 0 && badge());
}
