/** @import { Check, CheckRequest } from "contract" */

import { checkExpression } from "../api/routes.js";
import { explainReason } from "../language/reasons.js";
import { isolate, labels, t } from "../language/text.js";
import { el, fill } from "../ui/dom.js";
import { pause } from "../ui/time.js";

// A whole classroom may share one rate limit, so only a pause in typing asks the server.
const DEBOUNCE_MS = 250;

/** Says what a draft comes to. */
export class Preview {
  #latest = new AbortController();
  #signal;
  #onUsed;
  #showValue;

  element = el("p", { id: "preview", "aria-live": "polite", "data-hint": t("preview-empty") });

  /**
   * @param {AbortSignal} signal
   * @param {boolean} showValue
   * @param {(used: number[]) => void} onUsed told which of the hand's digits the draft uses
   */
  constructor(signal, showValue, onUsed) {
    this.#showValue = showValue;
    this.#signal = signal;
    this.#onUsed = onUsed;
  }

  /** @param {CheckRequest} draft */
  async update(draft) {
    this.#latest.abort();
    this.#latest = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#latest.signal]);
    const expression = complete(draft.expression);
    if (!expression || !draft.digits?.length || !draft.target) return this.say("");

    this.element.className = "stale";
    await pause(DEBOUNCE_MS, signal);
    // A move can be made without the preview, so its failure is not reported.
    const check = await checkExpression({ ...draft, expression }, signal).catch(() => null);
    if (signal.aborted) return;
    if (!check) return this.say("");
    if (check.verdict !== "syntax_error") this.#onUsed(check.used);
    const hidesValue = !this.#showValue && ["correct", "wrong_result"].includes(check.verdict);
    if (hidesValue) this.say(digitsUsed(check, draft));
    else this.say(...describe(check, draft, expression === draft.expression.trim()));
  }

  /**
   * Shows a text, which no answer still on its way will replace.
   * @param {string} text
   * @param {string} tone
   */
  say(text, tone = "") {
    this.#latest.abort();
    this.element.className = tone;
    fill(this.element, text);
  }
}

/**
 * Completes a draft, so that "2×(3+" has a running value and is not called a mistake.
 * @param {string} draft
 */
function complete(draft) {
  const text = draft.replace(/[-+*/−×÷·:x(－＋＊／・：ｘ（ーـ\s]+$/i, "").trim();
  const unclosed = text.split(/[(（]/).length - text.split(/[)）]/).length;
  return text + ")".repeat(Math.max(unclosed, 0));
}

/** @type {(check: Check, draft: CheckRequest) => string} */
const digitsUsed = ({ used }, { digits }) => t("preview-uses", { used: used.length, count: digits?.length ?? 0 });

/** @type {(check: Check, draft: CheckRequest, finished: boolean) => [text: string, tone: string]} */
function describe(check, draft, finished) {
  if (check.verdict === "skipped") return ["", ""];
  if (check.verdict !== "correct" && check.verdict !== "wrong_result") return [explainReason(check), "bad"];
  const values = { value: isolate(String(check.value).replace("-", "−")) };
  const onTarget = finished && check.verdict === "correct";
  const result = t(onTarget ? "preview-on-target" : finished ? "preview-value" : "preview-so-far", values);
  return [labels(result, digitsUsed(check, draft)), onTarget ? "good" : ""];
}
