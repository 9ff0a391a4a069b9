/** @import { Match } from "contract" */
import { isGone } from "../api/call.js";
import { duel } from "../api/duel.js";
import { askForRematch } from "../api/routes.js";
import { t } from "../language/text.js";
import { el, fill, ignoreTaps } from "../ui/dom.js";
import { complain, go } from "../ui/page.js";
import { isYou, who } from "../ui/words.js";
import { isPractice } from "./turn.js";

/** The Rematch button, and what has become of the offer. Only the offered match knows that, so it is followed. */
export class Rematch {
  #note = el("p", { class: "offer", role: "status" });
  #button = el("button", { class: "button primary rematch", onclick: () => this.#ask() });
  /** @type {string | null} */
  #offerId = null;
  /** @type {string | null} the rematch, if the viewer can only visit it */
  #visitId = null;
  #following = new AbortController();
  #match;
  #signal;

  element = el("div", { class: "rematch-offer" }, this.#note, this.#button);

  /**
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#match = match;
    this.#signal = signal;
    this.#showNoOffer("");
  }

  /** @param {Match} match */
  update(match) {
    this.#match = match;
    if (!match.rematch_id || match.rematch_id === this.#offerId) return;
    this.#offerId = match.rematch_id;
    this.#following.abort();
    this.#following = new AbortController();
    this.#follow(match.rematch_id, AbortSignal.any([this.#signal, this.#following.signal]));
  }

  /** @type {(id: string, signal: AbortSignal) => Promise<void>} */
  async #follow(id, signal) {
    /** @param {unknown} error */
    const explain = (error) => (isGone(error) ? this.#showNoOffer(t("rematch-gone")) : complain(error));
    const live = await duel.match(id, { signal }).catch(explain);
    live?.subscribe((offer) => {
      this.#showOffer(offer);
      if (offer.status !== "waiting") live.close();
    }, explain);
  }

  /** @param {Match} offer */
  #showOffer(offer) {
    const seated = offer.your_seats.length > 0;
    const watching = this.#match.your_seats.length === 0;
    const by = this.#match.rematch_by ?? [];
    const own = isYou(this.#match, by);
    const offered = own ? t("rematch-offered-you") : t("rematch-offered", who(this.#match, by));
    const withdrawn = own ? t("rematch-withdrawn-you") : t("rematch-withdrawn", who(this.#match, by));
    if (offer.order.length > 0) {
      if (seated) this.#show("", t("rematch-go"), offer.id);
      else this.#show(watching ? "" : t("rematch-missed"), t("rematch-watch"), offer.id);
    } else if (offer.status === "waiting" && watching) {
      this.#show(offered, t("rematch-watch"), offer.id);
    } else if (offer.status === "waiting") {
      this.#show(offered, seated ? t("rematch-back") : t("rematch-join"));
    } else {
      this.#showNoOffer(offer.finish_reason === "expired" ? t("rematch-expired") : withdrawn);
    }
  }

  /** @param {string} note */
  #showNoOffer(note) {
    this.#show(note, isPractice(this.#match) ? t("practise-again") : t("rematch"));
  }

  /** @type {(note: string, label: string, visitId?: string) => void} */
  #show(note, label, visitId) {
    this.#visitId = visitId ?? null;
    this.#button.hidden = !visitId && this.#match.your_seats.length === 0;
    if (note === this.#note.textContent && label === this.#button.textContent) return;
    fill(this.#note, note);
    fill(this.#button, label);
    // The note moves the buttons below it too.
    ignoreTaps(this.element.parentElement ?? this.element);
  }

  #ask() {
    if (this.#visitId) return go(`/match/${this.#visitId}`);
    askForRematch(this.#match.id, this.#signal).then((next) => go(`/match/${next.match.id}`), complain);
  }
}
