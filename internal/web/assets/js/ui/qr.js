import { encode } from "uqr";
import { el } from "./dom.js";

// The standard asks for a blank margin of four modules.
const MARGIN = 4;

// Pixels to a module, since a printer blurs a picture that it has to enlarge much.
const SCALE = 6;

/**
 * A QR code with the class "qr", as wide as its parent unless a style says otherwise. It is black on white in both
 * themes, since not every camera reads the reverse. It is a canvas, since extensions that darken pages recolour SVG.
 * @param {string} text
 * @param {string} label what a screen reader says
 */
export function qrCode(text, label) {
  const { size, data } = encode(text, { ecc: "M", border: MARGIN });
  const side = size * SCALE;
  const canvas = el("canvas", { class: "qr", width: side, height: side, role: "img", "aria-label": label });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  for (const [i, dark] of data.flat().entries()) {
    pen.fillStyle = dark ? "#000" : "#fff";
    pen.fillRect((i % size) * SCALE, Math.floor(i / size) * SCALE, SCALE, SCALE);
  }
  return canvas;
}
