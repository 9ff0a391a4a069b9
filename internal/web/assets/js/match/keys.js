/**
 * Reports the keys that are pressed outside the expression's field, but are meant for it.
 * @param {AbortSignal} signal
 * @param {(key: string) => void} onKey
 */
export function catchStrayKeys(signal, onKey) {
  /** @type {Element | null} a control that has the focus only because it was clicked */
  let clicked = null;

  /** @param {PointerEvent} event */
  function onPointer({ target }) {
    if (target instanceof Element && !target.closest("dialog")) clicked = target.closest("a, button");
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, target } = event;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (target instanceof Element && target.closest("dialog")) return;
    if (key === "Tab") clicked = null;
    if (shortcut || !(target instanceof Element) || target.closest("input, select")) return;
    // Space still works any control, and Enter one that was reached with the keyboard.
    const plays = key === "Enter" && (target === clicked || !target.closest("a, button"));
    if (plays || key === "Backspace" || (key.length === 1 && key !== " ")) onKey(key);
  }
  document.addEventListener("pointerdown", onPointer, { signal });
  document.addEventListener("keydown", onKeyDown, { signal });
}
