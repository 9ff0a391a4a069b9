// Starts the client, or says why it cannot start. It has to run in old browsers and when other files
// fail to load, so it is a file of its own.

/** @import { Catalogue } from "./language/catalogue.js" */
import { loadCatalogue } from "./language/catalogue.js";
import { preferredLanguage } from "./language/choice.js";

/** @type {Record<string, () => unknown>} The newest features that the client relies on. */
const FEATURES = {
  "AbortSignal.any": () => "AbortSignal" in window && AbortSignal.any,
  "Array.prototype.toSorted": () => Array.prototype.toSorted,
  "Request.keepalive": () => "Request" in window && "keepalive" in Request.prototype,
  TextDecoderStream: () => window.TextDecoderStream,
  HTMLDialogElement: () => window.HTMLDialogElement,
  "CSS &": () => CSS.supports("selector(&)"),
  "CSS :has()": () => CSS.supports("selector(:has(a))"),
};

// A card's link is `card#CODE`. The code leaves the address before anything can fail.
const fromCard = location.pathname.endsWith("/card");
const scanned = fromCard ? location.hash : "";
if (fromCard) history.replaceState(null, "", "./#/card");

const startup = /** @type {HTMLElement} */ (document.getElementById("startup"));
const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));

/** @param {Catalogue} catalogue */
function start(catalogue) {
  document.documentElement.lang = catalogue.language.tag;
  document.documentElement.dir = catalogue.language.direction;
  for (const element of startup.querySelectorAll("[data-message]")) {
    element.textContent = catalogue.format(element.getAttribute("data-message") ?? "");
  }
  const missing = Object.keys(FEATURES).filter((name) => !FEATURES[name]?.());
  if (missing.length > 0) return showTooOld(catalogue, missing);
  // The page has begun to load it already, under an address that names its version.
  const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("app"));
  return import(href).then((app) => app.start(catalogue, loadCatalogue, scanned));
}

/** @type {(catalogue: Catalogue, missing: string[]) => void} */
function showTooOld(catalogue, missing) {
  failure.textContent = "";
  failure.appendChild(document.createElement("h1")).textContent = catalogue.format("start-too-old");
  failure.appendChild(document.createElement("p")).textContent = catalogue.format("start-too-old-detail");
  const features = failure.appendChild(document.createElement("code"));
  features.setAttribute("translate", "no");
  features.textContent = missing.join(", ");
  showFailure();
}

function showFailure() {
  startup.textContent = "";
  startup.appendChild(failure).hidden = false;
}

failure.querySelector("button")?.addEventListener("click", () => location.reload());
loadCatalogue(preferredLanguage())
  .then(start)
  .catch((error) => {
    console.error(error);
    showFailure();
  });
