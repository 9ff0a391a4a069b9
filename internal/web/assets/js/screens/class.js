// A class, as its teacher sees it.

/** @import { Group } from "contract" */
import { offerRecoveryFile } from "../account/recovery.js";
import { allowMissing } from "../api/call.js";
import { deleteClass, listClassRooms, listPupils, renameClass } from "../api/classes.js";
import { printCards } from "../class/cards.js";
import { ownClass } from "../class/own.js";
import { Pupils } from "../class/pupils.js";
import { isolate, t } from "../language/text.js";
import { roomList } from "../room/row.js";
import { el } from "../ui/dom.js";
import { askForNewName } from "../ui/forms.js";
import { askFirst, complain, go, redraw, show } from "../ui/page.js";

const ROOMS_SHOWN = 5;

const deleteWords = () => ({
  question: t("delete-class-ask"),
  detail: t("delete-class-detail"),
  action: t("delete-yes"),
  refusal: t("keep-it"),
});

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function classScreen(signal, id) {
  const group = await ownClass(id, signal);
  const [members, rooms] = await Promise.all([
    listPupils(id, signal),
    roomList(ROOMS_SHOWN, (query) => listClassRooms(id, query, signal)),
  ]);
  const pupils = new Pupils(id, members, signal);
  const actions = el(
    "div",
    { class: "actions" },
    el("a", { class: "button primary", href: `#/class/${id}/lesson` }, t("open-lesson")),
    el("a", { class: "button", href: `#/class/${id}/homework` }, t("set-homework")),
    el("a", { class: "button", href: `#/class/${id}/progress` }, t("progress")),
    el("button", { class: "button", onclick: () => printCards(id, null) }, t("cards")),
  );
  const remove = async () => {
    await deleteClass(id).catch(allowMissing);
    if (!signal.aborted) go("/classes");
  };
  const tools = el(
    "div",
    { class: "tools" },
    el("a", { class: "link", href: "#/classes" }, t("my-classes")),
    el("button", { class: "link", onclick: () => askForName(group) }, t("rename-class")),
    el(
      "button",
      { class: "link", onclick: () => askFirst(deleteWords(), () => remove().catch(complain)) },
      t("delete-class"),
    ),
  );
  const heading = el("div", { class: "felt stack centred" }, el("h1", {}, isolate(group.name)), actions);
  show(
    isolate(group.name),
    el("div", { class: "narrow stack class" }, heading, rooms, pupils.element, pupils.adding, tools),
  );
  offerRecoveryFile(t("at-stake-classes"), signal);
}

/** @param {Group} group */
function askForName({ id, name }) {
  askForNewName({ title: t("rename-class"), detail: t("rename-class-detail"), name, maxlength: 64 }, async (next) => {
    await renameClass(id, next);
    return redraw;
  });
}
