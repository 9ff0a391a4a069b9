/** @import { Group, GroupMember } from "contract" */
import { createClass, listClasses } from "../api/classes.js";
import { NamesBox } from "../class/add.js";
import { printCards } from "../class/cards.js";
import { isolate, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { form, textField, textOf } from "../ui/forms.js";
import { show } from "../ui/page.js";
import { randomId } from "../ui/random.js";

/** @param {AbortSignal} signal */
export async function classesScreen(signal) {
  const classes = await listClasses(signal);
  const about = t("class-about");
  show(
    t("my-classes"),
    el(
      "div",
      { class: "narrow stack" },
      el("h1", {}, t("my-classes")),
      classes.length > 0 && el("ul", { class: "matches" }, classes.map(classRow)),
      el(
        "section",
        { class: "card stack" },
        el("h2", {}, t("new-class")),
        el("p", { class: "muted" }, about),
        newClass(signal),
      ),
    ),
  );
}

/** @param {Group} group */
function classRow({ id, name, member_count }) {
  const parts = [
    el("strong", {}, isolate(name)),
    el("span", { class: "standing" }, t("pupils", { count: member_count })),
  ];
  return el("li", { class: "card" }, el("a", { href: `#/class/${id}` }, parts));
}

/** @param {AbortSignal} signal */
function newClass(signal) {
  /** @type {GroupMember[]} */
  const added = [];
  const names = new NamesBox(() => added);
  const draft = new Draft("class");
  const key = randomId();
  /** @type {Group | undefined} kept, so that a second try goes on with the same class */
  let group;

  /** @param {FormData} data */
  async function create(data) {
    const list = textOf(data, "names");
    names.check();
    group ??= await createClass(textOf(data, "name"), key, signal);
    // After a reload, the class's own screen has the list to go on with.
    const rest = new Draft(`pupils:${group.id}`);
    rest.set({ names: list });
    draft.clear();
    await names.add(group.id, (pupil) => added.push(pupil));
    rest.clear();
    if (!signal.aborted) printCards(group.id, null);
  }
  const entry = form(
    create,
    textField(t("class-name"), { name: "name", dir: "auto", maxlength: 64, required: true }),
    names.parts,
    el("button", { class: "button primary" }, t("make-class")),
  );
  draft.attach(entry);
  names.update();
  return entry;
}
