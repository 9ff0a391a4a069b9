import { encode } from "../../vendor/uqr-0.1.3/uqr.js";
import { svg } from "./svg.js";

// The standard asks for a blank margin of four modules.
const MARGIN = 4;

/**
 * A QR code with the class "qr", as wide as its parent unless a style says otherwise. It is black on white in both
 * themes, since not every camera reads the reverse.
 * @param {string} text
 * @param {string} label what a screen reader says
 */
export function qrCode(text, label) {
  /** @type {{size: number, data: boolean[][]}} */
  const { size, data } = encode(text, { ecc: "M", border: MARGIN });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }),
  );
}
