import { ApiError } from "digitduel";
import { explainReason } from "../language/reasons.js";
import { el } from "../ui/dom.js";
import { messageOf } from "../ui/page.js";

/**
 * Why a deck was refused, one cause to a line.
 * @param {unknown} error
 */
export function faultList(error) {
  const causes = faultsOf(error).map(explainReason);
  const lines = (causes.length > 0 ? causes : [messageOf(error)]).map((text) => el("li", {}, text));
  return el("ul", {}, lines);
}

/**
 * Selects the first word that an error points at, if it points at any.
 * @param {HTMLTextAreaElement} box
 * @param {unknown} error
 */
export function selectFault(box, error) {
  const span = faultsOf(error).find(({ span }) => span)?.span;
  if (!span) return;
  // The server counts code points, after any byte order mark. The box counts UTF-16 units.
  const text = box.value;
  const skipped = text.startsWith("\ufeff") ? 1 : 0;
  /** @param {number} codePoints */
  const units = (codePoints) => [...text].slice(0, skipped + codePoints).join("").length;
  const [start, end] = [units(span.offset), units(span.offset + span.length)];

  // Setting a selection does not scroll to it, so the text up to the word is measured.
  box.value = text.slice(0, end);
  const bottom = box.scrollHeight;
  box.value = text;
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop = bottom - box.clientHeight;
}

/** @param {unknown} error */
function faultsOf(error) {
  return error instanceof ApiError ? (error.problem?.errors ?? []) : [];
}
