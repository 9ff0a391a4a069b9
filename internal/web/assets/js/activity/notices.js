// Notices that belong to the player, not to a screen.

/** @import { Match } from "contract" */
import { ending } from "../account/identity.js";
import { duel, tokenIsUnsaved } from "../api/duel.js";
import { t } from "../language/text.js";
import { cameTooLate, whyTooLate } from "../match/late.js";
import { isTimed, otherPeople, ownPlayers } from "../match/turn.js";
import { byId, el, ignoreTaps, refill } from "../ui/dom.js";
import { closeRules, complain, toast } from "../ui/page.js";
import { names } from "../ui/words.js";
import { started, unfinished } from "./matches.js";

const ENDINGS = /** @type {const} */ ({
  withdrawn: "ended-withdrawn",
  pupil: "ended-pupil",
  left: "ended-left",
  erased: "ended-erased",
});

/** @type {Set<string>} */
const dismissed = new Set();

/**
 * Calls the player to a match that has started elsewhere, or whose clock runs while they are away.
 * @param {string} path the present screen's
 */
export function showCall(path) {
  const match = unfinished.find((match) => calls(match, path) && !dismissed.has(match.id));
  const notice = () =>
    match &&
    toast(
      callText(match),
      el("a", { class: "link", href: `#/match/${match.id}` }, t("call-go")),
      dismissing(match.id, () => showCall(path)),
    );
  if (!refill(byId("activity"), match?.id ?? null, notice) || !match) return;
  ignoreTaps(byId("activity"));
  closeRules();
}

/** @type {(match: Match, path: string) => boolean} */
function calls(match, path) {
  // These screens say so themselves, or are about to open it.
  const own = [`/room/${match.room_id}`, `/room/${match.room_id}/play`, match.kind === "rated" && "/play"];
  if (match.status !== "active" || ownPlayers(match).length === 0 || path.includes(match.id) || own.includes(path)) {
    return false;
  }
  const matters = isTimed(match) && (otherPeople(match).length > 0 || match.kind === "daily");
  return started.has(match.id) || (matters && !["", "/matches", "/daily"].includes(path));
}

/** @param {Match} match */
function callText(match) {
  const others = otherPeople(match).map(({ seat }) => seat);
  if (others.length === 0) return t("call-alone");
  return t(started.has(match.id) ? "call-started" : "call-running", { names: names(match, others) });
}

export function showConnection() {
  const lost = duel.status === "reconnecting";
  const text = lost && (navigator.onLine ? t("reconnecting") : t("offline"));
  refill(byId("connection"), text, () => text && el("p", { class: "toast" }, text));

  const warn = tokenIsUnsaved() && !dismissed.has("unsaved");
  refill(byId("unsaved"), warn, () => warn && toast(t("unsaved"), null, dismissing("unsaved", showConnection)));
  showEnding();
}

/** Says why this browser has no token any more. */
function showEnding() {
  const why = ending.get();
  const back = (why === "withdrawn" || why === "left") && el("a", { class: "link", href: "#/me" }, t("sign-in-again"));
  function dismiss() {
    ending.set(null);
    showEnding();
  }
  refill(byId("ending"), why, () => why && toast(t(ENDINGS[why]), back || null, dismiss));
}

/** @type {(key: string, update: () => void) => () => void} */
const dismissing = (key, update) => () => {
  dismissed.add(key);
  update();
};

/** Says so if a command from before a reload is refused, unless its match is on the screen to say it. */
export function reportUnanswered() {
  for (const command of duel.unanswered) {
    command.answer.catch((error) => {
      if (location.hash.endsWith(`/match/${command.matchId}`)) return;
      complain(cameTooLate(error) ? whyTooLate(command, undefined) : error);
    });
  }
}
