/** @import { GroupMember } from "contract" */
import { putPupil, renewCode } from "../api/classes.js";
import { listOf } from "../language/format.js";
import { isolate, t } from "../language/text.js";
import { el, fill, refill } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { field } from "../ui/forms.js";
import { randomId } from "../ui/random.js";
import { readNames } from "./names.js";

/** As many as a room takes. */
const MOST_AT_ONCE = 200;
const LONGEST_NAME = 64;

/** A box for a pasted list, which shows the names that it has found. */
export class NamesBox {
  #box = el("textarea", {
    name: "names",
    rows: 6,
    dir: "auto",
    spellcheck: "false",
    placeholder: t("names-hint"),
    oninput: () => this.update(),
  });
  #preview = el("div", { class: "stack found-names" });
  #progress = el("p", { class: "muted", role: "status" });
  /** @type {Map<string, string>} Each name keeps its id, so that a second try adds nobody twice. */
  #ids = new Map();
  #present;

  parts = [field(t("names"), this.#box), this.#preview, this.#progress];

  /** @param {() => GroupMember[]} present those who are in the class already */
  constructor(present) {
    this.#present = present;
  }

  /** The new names, and those that the class has already. */
  #read() {
    const left = this.#present().map(({ name }) => name);
    /** @type {{fresh: string[], known: string[]}} */
    const found = { fresh: [], known: [] };
    for (const name of readNames(this.#box.value)) {
      const at = left.indexOf(name);
      if (at >= 0) left.splice(at, 1);
      found[at >= 0 ? "known" : "fresh"].push(name);
    }
    return found;
  }

  update() {
    const { fresh, known } = this.#read();
    const twice = [...new Set(fresh.filter((name, i) => fresh.indexOf(name) < i))];
    const chips = fresh.slice(0, MOST_AT_ONCE).map((name) => el("li", {}, isolate(name)));
    refill(this.#preview, [fresh, known], () => [
      fresh.length > 0 && el("p", {}, t("names-new", { count: fresh.length })),
      fresh.length > 0 && el("ul", { class: "chips" }, chips),
      known.length > 0 && el("p", { class: "muted" }, t("names-known", { names: listOf(known), count: known.length })),
      twice.length > 0 && el("p", { class: "muted" }, t("names-twice", { names: listOf(twice) })),
    ]);
  }

  /** Throws if the list cannot be added as it is. */
  check() {
    const { fresh, known } = this.#read();
    const long = fresh.find((name) => [...name].length > LONGEST_NAME);
    if (long) throw new FieldFault("names", t("names-long", { name: isolate(long.slice(0, LONGEST_NAME)) }));
    if (fresh.length > MOST_AT_ONCE) throw new FieldFault("names", t("names-many", { count: MOST_AT_ONCE }));
    if (fresh.length + known.length === 0) throw new FieldFault("names", t("names-none"));
    return fresh;
  }

  /**
   * Adds the pupils one by one, each with a code. After a failure, the box still has them all.
   * @type {(classId: string, onAdded: (pupil: GroupMember) => void) => Promise<void>}
   */
  async add(classId, onAdded) {
    const names = this.check();
    try {
      for (const [i, name] of names.entries()) {
        fill(this.#progress, t("names-adding", { number: i + 1, total: names.length }));
        const id = this.#ids.get(name) ?? randomId();
        this.#ids.set(name, id);
        await putPupil(classId, id, name);
        onAdded(await renewCode(classId, id));
        this.#ids.delete(name);
      }
      this.#box.value = "";
    } finally {
      fill(this.#progress);
      this.update();
    }
  }
}
