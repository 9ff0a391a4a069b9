// What a lobby's invitation and a room's have in common.

import { el } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";

/** @param {string} code */
export function invitationCode(code) {
  return qrCode(new URL(`#/join/${code}`, location.href).href, "QR code of the link to join");
}

/** This page's address, as someone would type it. */
export const siteAddress = () => location.host + location.pathname.replace(/\/$/, "");

/** @param {string} hostname */
export function isLoopback(hostname) {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** Says that this page's address is of no use to others, or is false. */
export function loopbackWarning() {
  return (
    isLoopback(location.hostname) &&
    el(
      "p",
      { class: "warning" },
      "This link works only on this machine. To invite other devices, start the server with ",
      el("code", { translate: "no" }, `-addr :${location.port || 8080}`),
      " and open it by this machine’s network address.",
    )
  );
}
