// Starts the client, or says why it cannot start. It has to run in old browsers and when other files
// fail to load, so it is a file of its own.

/** @type {Record<string, () => unknown>} The newest features that the client relies on. */
const FEATURES = {
  "AbortSignal.any": () => "AbortSignal" in window && AbortSignal.any,
  "Array.prototype.toSorted": () => Array.prototype.toSorted,
  "requests that outlive a page": () => "Request" in window && "keepalive" in Request.prototype,
  TextDecoderStream: () => window.TextDecoderStream,
  "the dialog element": () => window.HTMLDialogElement,
  "CSS nesting": () => CSS.supports("selector(&)"),
  "CSS :has()": () => CSS.supports("selector(:has(a))"),
};

/** @type {(title: string, detail: string) => HTMLElement} */
function showFailure(title, detail) {
  const card = /** @type {HTMLElement} */ (document.getElementById("startup"));
  card.className = "narrow card stack centred";
  card.setAttribute("role", "alert");
  card.textContent = "";
  card.appendChild(document.createElement("h1")).textContent = title;
  card.appendChild(document.createElement("p")).textContent = detail;
  return card;
}

/** @param {unknown} error */
function showLoadFailure(error) {
  console.error(error);
  const card = showFailure("Digit Duel could not load", "One of its files did not load. Check your connection.");
  const reload = card.appendChild(document.createElement("button"));
  reload.className = "button primary";
  reload.textContent = "Try again";
  reload.addEventListener("click", () => location.reload());
}

const missing = Object.entries(FEATURES)
  .filter(([, isPresent]) => !isPresent())
  .map(([name]) => name);

if (missing.length > 0) {
  showFailure(
    "This browser is too old",
    `Digit Duel needs Chrome 120, Firefox 133, Safari 17.4 or later. This browser lacks ${missing.join(", ")}.`,
  );
} else {
  // The page has begun to load it already, under an address that names its version.
  import(/** @type {HTMLLinkElement} */ (document.getElementById("app")).href).catch(showLoadFailure);
}
