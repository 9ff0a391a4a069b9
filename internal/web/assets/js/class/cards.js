/** @import { Group, GroupMember } from "contract" */

import { isolate, t } from "../language/text.js";
import { siteAddress } from "../match/invitation.js";
import { Saved } from "../storage.js";
import { el } from "../ui/dom.js";
import { go } from "../ui/page.js";
import { qrCode } from "../ui/qr.js";

const LONG_NAME = 28;

/**
 * The ids of the pupils whose cards are to be printed, or null for all.
 * @type {(classId: string) => Saved<string[]>}
 */
export const chosenCards = (classId) => new Saved(`cards:${classId}`, "sessionStorage");

/** @type {(classId: string, pupils: GroupMember[] | null) => void} */
export function printCards(classId, pupils) {
  chosenCards(classId).set(pupils?.map(({ external_id }) => external_id) ?? null);
  go(`/class/${classId}/cards`);
}

/** @type {(group: Group, name: string, code: string) => HTMLElement} */
export function card(group, name, code) {
  return el(
    "div",
    { class: "pupil-card" },
    el(
      "div",
      {},
      el("strong", { class: name.length > LONG_NAME ? "name long" : "name" }, isolate(name)),
      el("small", {}, isolate(group.name)),
      el("p", {}, t("card-how", { address: isolate(siteAddress()) })),
      el("code", { translate: "no" }, `${code.slice(0, 5)}-${code.slice(5)}`),
      el("small", {}, t("card-private")),
    ),
    qrCode(new URL(`card#${code}`, location.href).href, t("card-qr", { name: isolate(name) })),
  );
}
