// Files that the player saves or opens.

import { t } from "../language/text.js";
import { el } from "./dom.js";
import { complain } from "./page.js";

const MAX_FILE_BYTES = 64 * 1024;

// Long enough for a browser that first asks where to save.
const SAVING_MS = 60_000;

/** @type {(name: string, content: Blob) => void} */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/**
 * A button that opens a small text file.
 * @type {(label: string, onText: (text: string) => unknown, onError?: (error: unknown) => void) => HTMLElement}
 */
export function filePicker(label, onText, onError = complain) {
  const input = el("input", { type: "file", hidden: true, onchange: () => open().catch(onError) });
  async function open() {
    const file = input.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    input.value = "";
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) throw new Error(t("file-too-large"));
    const text = await readFile(file);
    if (!text) throw new Error(t("file-empty"));
    await onText(text);
  }
  const button = el("button", { type: "button", class: "button", onclick: () => input.click() }, label);
  return el("span", { class: "file-picker" }, input, button);
}

/**
 * Unlike File.text, FileReader follows a byte order mark.
 * @type {(file: File) => Promise<string>}
 */
function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
