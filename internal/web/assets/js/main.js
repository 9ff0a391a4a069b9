import { ApiError } from "./api/http.js";
import { connection } from "./api/retry.js";
import { deckScreen } from "./screens/deck.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import { matchScreen } from "./screens/match.js";
import { matchesScreen } from "./screens/matches.js";
import { replayScreen } from "./screens/replay.js";
import { setupScreen } from "./screens/setup.js";
import { byId, el, fill, refill } from "./ui/dom.js";
import { clearComplaint, messageOf, show } from "./ui/page.js";

/**
 * A screen shows itself, and works until its signal aborts. It gets what its pattern captures.
 * @type {[RegExp, (signal: AbortSignal, captured: string) => void | Promise<void>][]}
 */
const ROUTES = [
  [/^(?:#\/?)?$/, homeScreen],
  [/^#\/new\/(bot|local|online)$/, setupScreen],
  [/^#\/join\/(\w+)$/, joinScreen],
  [/^#\/match\/([\w-]+)$/, matchScreen],
  [/^#\/replay\/([\w-]+)$/, replayScreen],
  [/^#\/matches$/, matchesScreen],
  [/^#\/deck$/, deckScreen],
];

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  clearComplaint();
  markCurrentLink();
  fill(byId("screen"), el("p", { class: "loading" }, "Loading…"));

  const [pattern, screen] = ROUTES.find(([pattern]) => pattern.test(location.hash)) ?? [];
  if (!pattern || !screen) return showDeadEnd("Nothing here", "This link leads nowhere. It may have been cut short.");
  try {
    await screen(signal, location.hash.match(pattern)?.[1] ?? "");
  } catch (error) {
    if (signal.aborted) return;
    const missing = error instanceof ApiError && error.status === 404;
    showDeadEnd(missing ? "Nothing here" : "Something went wrong", messageOf(error));
  }
}

/** @type {(title: string, detail: string) => void} */
function showDeadEnd(title, detail) {
  const home = el("a", { class: "button primary", href: "#/" }, "Back to the start");
  show(title, el("div", { class: "narrow card stack centred" }, el("h1", {}, title), el("p", {}, detail), home));
}

function markCurrentLink() {
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === location.hash ? "page" : null;
  }
}

function showConnection() {
  const text = connection.lost && (navigator.onLine ? "Reconnecting…" : "You are offline. Reconnecting…");
  refill(byId("connection"), text, () => text && el("p", { class: "toast" }, text));
}

connection.addEventListener("change", showConnection);
byId("open-rules").addEventListener("click", () => document.querySelector("dialog")?.showModal());
addEventListener("hashchange", route);
route();
