/** @import { GroupMember } from "contract" */
import { allowMissing } from "../api/call.js";
import { erasePupil, listPupils, putPupil, renewCode } from "../api/classes.js";
import { byName } from "../language/format.js";
import { rich } from "../language/rich.js";
import { isolate, t } from "../language/text.js";
import { el, ignoreTaps, refill } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { askForNewName, form } from "../ui/forms.js";
import { announce, askFirst, askToRemove, complain } from "../ui/page.js";
import { Rows } from "../ui/rows.js";
import { whenBack } from "../ui/time.js";
import { NamesBox } from "./add.js";
import { printCards } from "./cards.js";

/** A class's pupils, with what a teacher can do to each, and the box that adds more. */
export class Pupils {
  #heading = el("h2");
  #rows = new Rows(el("ul", { class: "roster" }));
  #classId;
  #pupils;
  #signal;

  /**
   * @param {string} classId
   * @param {GroupMember[]} pupils
   * @param {AbortSignal} signal
   */
  constructor(classId, pupils, signal) {
    this.#classId = classId;
    this.#pupils = pupils;
    this.#signal = signal;
    this.element = el("section", { class: "card stack" }, this.#heading, this.#rows.element);
    this.adding = this.#addingCard();
    this.#show();
    whenBack(signal, () => this.#reload().catch(complain));
  }

  #addingCard() {
    const box = new NamesBox(() => this.#pupils);
    const draft = new Draft(`pupils:${this.#classId}`);
    /** @type {GroupMember[]} also by a try that failed midway */
    const added = [];
    const add = async () => {
      // Another window may have added the same list.
      await this.#reload();
      await box.add(this.#classId, (pupil) => {
        added.push(pupil);
        this.#pupils = [...this.#pupils.filter(({ external_id }) => external_id !== pupil.external_id), pupil];
        this.#show();
      });
      draft.clear();
      if (added.length > 0 && !this.#signal.aborted) printCards(this.#classId, added);
    };
    const entry = form(add, box.parts, el("button", { class: "button" }, t("add-them")));
    draft.attach(entry);
    box.update();
    const open = this.#pupils.length === 0 || draft.has("names");
    return el("details", { class: "card more", open }, el("summary", {}, t("add-pupils")), entry);
  }

  async #reload() {
    this.#pupils = await listPupils(this.#classId, this.#signal);
    this.#show();
  }

  #show() {
    const pupils = this.#pupils.toSorted(byName);
    if (refill(this.#heading, pupils.length, () => t("pupils", { count: pupils.length })))
      ignoreTaps(this.#rows.element);
    this.#rows.update(pupils.map((pupil) => ({ id: pupil.external_id, key: pupil, build: () => this.#row(pupil) })));
  }

  /** @param {GroupMember} pupil */
  #row(pupil) {
    const name = isolate(pupil.name);
    /** @type {(id: "rename-beside" | "new-card" | "remove-beside", onclick: () => void) => HTMLElement} */
    const tool = (id, onclick) => el("button", { class: "link", onclick }, rich(id, { name }));
    return [
      el("p", { class: "who" }, el("strong", {}, name)),
      el(
        "div",
        { class: "member-tools" },
        tool("rename-beside", () => this.#askForName(pupil)),
        tool("new-card", () => this.#askToReplaceCard(pupil)),
        tool("remove-beside", () => this.#askToRemove(pupil)),
      ),
    ];
  }

  /** @param {GroupMember} pupil */
  #askForName({ external_id, name }) {
    const title = t("rename-title", { name: isolate(name) });
    askForNewName({ title, detail: t("rename-pupil-detail"), name, maxlength: 64 }, async (next) => {
      // The request would add a pupil whom another tab has removed.
      await this.#reload();
      if (!this.#pupils.some((pupil) => pupil.external_id === external_id)) throw new Error(t("pupil-gone"));
      await putPupil(this.#classId, external_id, next);
      // The row changes once the dialog has given the focus back to it.
      return () => this.#reload().then(() => announce(t("name-saved")), complain);
    });
  }

  /** @param {GroupMember} pupil */
  #askToReplaceCard({ external_id, name }) {
    const words = {
      question: t("new-card-ask", { name: isolate(name) }),
      detail: t("new-card-detail"),
      action: t("new-card-yes"),
      refusal: t("new-card-no"),
    };
    /** @param {GroupMember} pupil */
    const print = (pupil) => this.#signal.aborted || printCards(this.#classId, [pupil]);
    askFirst(words, () => renewCode(this.#classId, external_id).then(print, complain));
  }

  /** @param {GroupMember} pupil */
  #askToRemove({ external_id, name }) {
    const remove = async () => {
      await erasePupil(this.#classId, external_id).catch(allowMissing);
      await this.#reload();
    };
    askToRemove(name, t("remove-pupil-detail"), () => remove().catch(complain));
  }
}
