/** @import { GroupMember } from "contract" */
import { allowMissing } from "../api/call.js";
import { erasePupil, listPupils, putPupil, renewCode } from "../api/classes.js";
import { byName } from "../language/format.js";
import { isolate } from "../language/text.js";
import { el, ignoreTaps, refill, spoken } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { askInDialog, form, inputOf, textField, textOf } from "../ui/forms.js";
import { announce, askFirst, complain } from "../ui/page.js";
import { Rows } from "../ui/rows.js";
import { whenBack } from "../ui/time.js";
import { count } from "../ui/words.js";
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
    const add = async () => {
      /** @type {GroupMember[]} */
      const added = [];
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
    const entry = form(add, box.parts, el("button", { class: "button" }, "Add them"));
    draft.attach(entry);
    box.update();
    const open = this.#pupils.length === 0 || draft.has("names");
    return el("details", { class: "card more", open }, el("summary", {}, "Add pupils"), entry);
  }

  async #reload() {
    this.#pupils = await listPupils(this.#classId, this.#signal);
    this.#show();
  }

  #show() {
    const pupils = this.#pupils.toSorted(byName);
    if (refill(this.#heading, pupils.length, () => count(pupils.length, "pupil"))) ignoreTaps(this.#rows.element);
    this.#rows.update(pupils.map((pupil) => ({ id: pupil.external_id, key: pupil, build: () => this.#row(pupil) })));
  }

  /** @param {GroupMember} pupil */
  #row(pupil) {
    const name = isolate(pupil.name);
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const tool = (label, onclick) => el("button", { class: "link", onclick }, label, spoken(` ${name}`));
    return [
      el("p", { class: "who" }, el("strong", {}, name)),
      el(
        "div",
        { class: "member-tools" },
        tool("Rename", () => this.#askForName(pupil)),
        tool("New card", () => this.#askToReplaceCard(pupil)),
        tool("Remove", () => this.#askToRemove(pupil)),
      ),
    ];
  }

  /** @param {GroupMember} pupil */
  #askForName({ external_id, name }) {
    const box = textField("New name", { name: "name", dir: "auto", value: name, maxlength: 64, required: true });
    const words = { title: `Rename ${isolate(name)}`, detail: "Their card still works.", action: "Save the name" };
    askInDialog(words, [box], async (data) => {
      // The request would add a pupil whom another tab has removed.
      await this.#reload();
      if (!this.#pupils.some((pupil) => pupil.external_id === external_id))
        throw new Error("That pupil has been removed.");
      await putPupil(this.#classId, external_id, textOf(data, "name"));
      await this.#reload();
      return () => announce("The name was saved.");
    });
    inputOf(box).select();
  }

  /** @param {GroupMember} pupil */
  #askToReplaceCard({ external_id, name }) {
    const words = {
      question: `Make a new card for ${isolate(name)}?`,
      detail: "The old card stops working, and they are signed out everywhere. Their progress stays.",
      action: "Yes, make a new card",
      refusal: "Keep the old one",
    };
    /** @param {GroupMember} pupil */
    const print = (pupil) => this.#signal.aborted || printCards(this.#classId, [pupil]);
    askFirst(words, () => renewCode(this.#classId, external_id).then(print, complain));
  }

  /** @param {GroupMember} pupil */
  #askToRemove({ external_id, name }) {
    const words = {
      question: `Remove ${isolate(name)}?`,
      detail: "Their card stops working, and their name, homework and progress are erased for good.",
      action: "Yes, remove",
      refusal: "Keep them",
    };
    const remove = async () => {
      await erasePupil(this.#classId, external_id).catch(allowMissing);
      await this.#reload();
    };
    askFirst(words, () => remove().catch(complain));
  }
}
