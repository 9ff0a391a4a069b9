// A class's cards, ready to be printed and cut.

import { offerRecoveryFile } from "../account/recovery.js";
import { listPupils, renewCode } from "../api/classes.js";
import { card, chosenCards } from "../class/cards.js";
import { ownClass } from "../class/own.js";
import { byName } from "../language/format.js";
import { isolate, t } from "../language/text.js";
import { loopbackWarning } from "../match/invitation.js";
import { el, fill, setAvailable } from "../ui/dom.js";
import { busyButton, redraw, show } from "../ui/page.js";

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function cardsScreen(signal, id) {
  const group = await ownClass(id, signal);
  const pupils = (await listPupils(id, signal)).toSorted(byName);
  const chosen = chosenCards(id).get();
  const choices = pupils.flatMap(({ external_id, name, code }) => {
    if (!code) return [];
    const checked = chosen?.includes(external_id) ?? true;
    const box = el("input", {
      type: "checkbox",
      value: external_id,
      checked,
      "aria-label": t("card-choose", { name: isolate(name) }),
    });
    return { box, item: el("li", {}, el("label", {}, box, card(group, name, code))), checked };
  });
  const ticked = () => choices.filter(({ box }) => box.checked).map(({ box }) => box.value);
  const print = el("button", { class: "button primary", onclick: () => ticked().length > 0 && window.print() });
  const all = el("button", { class: "button", onclick: toggleAll });

  function update() {
    const { length } = ticked();
    chosenCards(id).set(length === choices.length ? null : ticked());
    fill(print, t("cards-print", { count: length }));
    setAvailable(print, length > 0);
    fill(all, length === choices.length ? t("cards-none") : t("cards-all"));
  }
  function toggleAll() {
    const checked = ticked().length < choices.length;
    for (const { box } of choices) box.checked = checked;
    update();
  }
  const without = pupils.filter(({ code }) => !code);
  async function makeMissing() {
    for (const { external_id } of without) await renewCode(id, external_id);
    if (!signal.aborted) redraw();
  }
  const heading = el(
    "div",
    { class: "felt stack centred unprinted" },
    el("h1", {}, t("cards-of", { class: isolate(group.name) })),
    el("p", {}, t("cards-private")),
    loopbackWarning(),
    el("div", { class: "actions" }, print, all, el("a", { class: "button", href: `#/class/${id}` }, t("go-to-class"))),
    without.length > 0 && busyButton(t("cards-make", { count: without.length }), "link", makeMissing),
  );
  const items = choices.toSorted((a, b) => Number(b.checked) - Number(a.checked)).map(({ item }) => item);
  update();
  show(t("cards"), el("div", { class: "stack" }, heading, el("ul", { class: "cards", onchange: update }, items)));
  offerRecoveryFile(t("at-stake-classes"), signal);
}
