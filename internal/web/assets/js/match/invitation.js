// What a lobby's invitation and a room's have in common.

import { rich } from "../language/rich.js";
import { isolate, t } from "../language/text.js";
import { el } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";
import { tileRow } from "../ui/tiles.js";

/** @param {string} code */
export function invitationCode(code) {
  return qrCode(new URL(`#/join/${code}`, location.href).href, t("invitation-qr"));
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
    el("p", { class: "warning" }, rich("loopback-warning", { flag: isolate(`-addr :${location.port || 8080}`) }))
  );
}

/**
 * A code on tiles, which a screen reader spells out.
 * @param {string} code
 */
export const codeTiles = (code) => tileRow([...code], "join-code", t("join-code-label", { code: [...code].join(" ") }));
