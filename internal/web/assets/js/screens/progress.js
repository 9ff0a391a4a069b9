import { getProgress, getProgressWorkbook } from "../api/classes.js";
import { emptyCard } from "../arena/parts.js";
import { ownClass } from "../class/own.js";
import { progressTable } from "../class/progress.js";
import { isolate } from "../language/text.js";
import { el } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { busyButton, show } from "../ui/page.js";

const ABOUT =
  "The share of turns that were right, in the finished matches of lessons and homework. Turns in which the target could not be made are left out.";

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function progressScreen(signal, id) {
  const group = await ownClass(id, signal);
  const pupils = await getProgress(id, signal);
  const download = async () => saveFile(`${group.name} progress.xlsx`, await getProgressWorkbook(id, signal));
  const actions = el(
    "div",
    { class: "actions" },
    busyButton("Download the workbook", "button primary", download),
    el("a", { class: "button", href: `#/class/${id}` }, "Go to the class"),
  );
  const heading = [el("h1", {}, `Progress of ${isolate(group.name)}`), el("p", { class: "muted" }, ABOUT), actions];
  const played = pupils.some(({ weeks }) => weeks.length > 0);
  const table = played ? progressTable(pupils) : emptyCard("Nobody has finished a match yet.");
  show("Progress", el("div", { class: "stack" }, el("div", { class: "felt stack centred" }, heading), table));
}
