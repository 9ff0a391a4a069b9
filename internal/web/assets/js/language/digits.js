// An Arabic or Persian keyboard has digits of its own. A number field would drop them, and an expression made of them
// would be laid out from right to left.

const ARABIC_INDIC = /[٠-٩۰-۹]/g;

/**
 * Both runs of digits begin at a multiple of 16.
 * @param {string} text
 */
export const westernDigits = (text) => text.replace(ARABIC_INDIC, (digit) => String(digit.charCodeAt(0) % 16));

/** @param {InputEvent} event one that comes before the input */
export function typeWesternDigits(event) {
  const { target, data, cancelable } = event;
  if (!data || !cancelable || westernDigits(data) === data) return;
  if (!(target instanceof Element && target.matches("[type=number], [dir=ltr]"))) return;
  event.preventDefault();
  // Nothing else inserts at the caret of a number field.
  document.execCommand("insertText", false, westernDigits(data));
}
