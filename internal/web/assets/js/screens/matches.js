/** @import { Match, MatchNews } from "contract" */
import { duel } from "../api/duel.js";
import { t } from "../language/text.js";
import { arrange, loadMatches } from "../list/load.js";
import { MatchRow } from "../list/row.js";
import { el, fill, focusOn, ignoreTaps } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { complain, show } from "../ui/page.js";
import { whenBack } from "../ui/time.js";

const PAGE_SIZE = 20;

/** @param {AbortSignal} signal */
export async function matchesScreen(signal) {
  const list = new MatchList(signal);
  // The stream is opened first, so that nothing that changes during the load is missed.
  const inbox = duel.token ? await duel.inbox({ signal }) : null;
  inbox?.subscribe((_, news) => list.take(news));
  await list.refresh();
  show(t("my-matches"), list.element);
  // The stream does not tell of a match that began and ended while it was closed.
  whenBack(signal, () => list.refresh().catch(complain));
}

class MatchList {
  #list = el("ul", { class: "matches" });
  #more = form(() => this.#showMore(), el("button", { class: "button" }, t("older-matches")));
  #empty = el(
    "div",
    { class: "card stack centred" },
    el("p", {}, t("no-matches")),
    el("a", { class: "button primary", href: "#/" }, t("play-first")),
  );
  element = el("div", { class: "narrow stack" }, el("h1", {}, t("my-matches")), this.#list, this.#more, this.#empty);
  /** @type {Map<string, MatchRow>} by match id, in the order shown */
  #rows = new Map();
  /** @type {{matches: Match[], hasMore: boolean}} */
  #loaded = { matches: [], hasMore: false };
  /** @type {Map<string, Match>} what the stream has brought, by id */
  #news = new Map();
  /** @type {Set<string | null>} */
  #deleted = new Set();
  #wanted = PAGE_SIZE;
  #latest = Promise.resolve();
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** Loads the list again. Loads run one at a time, so that an older answer never replaces a newer one. */
  refresh() {
    const load = async () => {
      this.#loaded = await loadMatches(this.#wanted, this.#signal);
      this.#update();
    };
    this.#latest = this.#latest.then(load, load);
    return this.#latest;
  }

  /** @param {MatchNews[]} news */
  take(news) {
    for (const { match, deleted_id } of news) {
      if (match) this.#news.set(match.id, match);
      else this.#deleted.add(deleted_id);
    }
    this.#update();
    // An older match takes the place of a deleted one.
    if (news.some(({ match }) => !match) && this.#loaded.hasMore) this.refresh().catch(complain);
  }

  #update() {
    const known = [...this.#loaded.matches, ...this.#news.values()].filter(({ id }) => !this.#deleted.has(id));
    const { matches, hasMore } = arrange(known, this.#wanted);
    this.#showRows(matches);
    this.#more.hidden = !hasMore && !this.#loaded.hasMore;
    this.#list.hidden = matches.length === 0;
    this.#empty.hidden = matches.length > 0;
  }

  async #showMore() {
    const known = this.#rows;
    this.#wanted += PAGE_SIZE;
    await this.refresh();
    const [, added] = [...this.#rows].find(([id]) => !known.has(id)) ?? [];
    added?.link.focus();
  }

  /** @param {Match[]} matches */
  #showRows(matches) {
    const known = this.#rows;
    this.#rows = new Map();
    for (const match of matches) {
      const row = known.get(match.id) ?? new MatchRow(match, this.#signal, () => this.refresh().catch(complain));
      row.update(match);
      this.#rows.set(match.id, row);
    }
    if ([...known.keys()].join() === [...this.#rows.keys()].join()) return;

    // Moving an element takes the focus from it.
    const focused = this.#list.querySelector(":focus");
    const elements = [...this.#rows.values()].map((row) => row.element);
    fill(this.#list, elements);
    ignoreTaps(this.#list);
    if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
    else if (focused) focusOn(this.element);
  }
}
