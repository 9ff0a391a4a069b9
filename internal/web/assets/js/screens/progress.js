import { getProgress, getProgressWorkbook } from "../api/classes.js";
import { emptyCard } from "../arena/parts.js";
import { ownClass } from "../class/own.js";
import { progressTable } from "../class/progress.js";
import { isolate, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { busyButton, show } from "../ui/page.js";

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function progressScreen(signal, id) {
  const group = await ownClass(id, signal);
  const pupils = await getProgress(id, signal);
  const download = async () =>
    saveFile(`${t("progress-file", { class: group.name })}.xlsx`, await getProgressWorkbook(id, signal));
  const actions = el(
    "div",
    { class: "actions" },
    busyButton(t("download-workbook"), "button primary", download),
    el("a", { class: "button", href: `#/class/${id}` }, t("go-to-class")),
  );
  const heading = [
    el("h1", {}, t("progress-of", { class: isolate(group.name) })),
    el("p", { class: "muted" }, t("progress-about")),
    actions,
  ];
  const played = pupils.some(({ weeks }) => weeks.length > 0);
  const table = played ? progressTable(pupils) : emptyCard(t("progress-empty"));
  show(t("progress"), el("div", { class: "stack" }, el("div", { class: "felt stack centred" }, heading), table));
}
