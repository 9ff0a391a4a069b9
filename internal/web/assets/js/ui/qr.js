import { encode } from "uqr";
import { el } from "./dom.js";

// The standard asks for a blank margin of four modules.
const MARGIN = 4;

/**
 * A QR code with the class "qr", as wide as its parent unless a style says otherwise. It is black on white in both
 * themes, since not every camera reads the reverse. It is a canvas, since extensions that darken pages recolour SVG.
 * @param {string} text
 * @param {string} label what a screen reader says
 */
export function qrCode(text, label) {
  const { size, data } = encode(text, { ecc: "M", border: MARGIN });
  const pixels = data.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  const canvas = el("canvas", { class: "qr", width: size, height: size, role: "img", "aria-label": label });
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
  return canvas;
}
