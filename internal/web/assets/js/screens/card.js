import { t } from "../language/text.js";
import { codeCard } from "../match/code.js";
import { goHome } from "../pupil/visit.js";
import { isPupil } from "../storage.js";
import { el } from "../ui/dom.js";
import { show } from "../ui/page.js";

/**
 * Where a shared device waits for the next child.
 * @param {AbortSignal} signal
 */
export function cardScreen(signal) {
  if (isPupil()) return goHome();
  const title = t("who-is-next");
  const heading = [el("h1", {}, title), el("p", {}, t("who-is-next-detail"))];
  const parts = [el("div", { class: "felt stack centred" }, heading), codeCard(signal)];
  show(title, el("div", { class: "narrow stack next-pupil" }, parts));
}
