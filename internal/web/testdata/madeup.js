// A made-up language, for a tab whose name asks for it: English with every word made 40% longer by a mark.
// So a word with no mark did not come from the catalogue or from Intl. Tests still read the page as English.

if (window.name === "made-up" && !location.pathname.endsWith("/docs")) {
  const MARK = "ø";
  const WORD = /\p{L}+/gu;
  const SYNTAX = /^[\w-]+ =|\$\w+|\[\w+\]|<\/?\w+>|\{ [\w-]+(\(.*?\))? \}|(\p{L}+)/gmu;

  // The space after a word counts towards its length.
  const lengthen = (word) => word + MARK.repeat(Math.ceil(0.4 * (word.length + 1) - 0.3));
  const mark = (text) =>
    text.replace(/\u2068.*?\u2069|\p{L}+/gu, (part) => (/^\p{L}/u.test(part) ? lengthen(part) : part));
  const unmark = (text) => text?.replaceAll(MARK, "") ?? null;

  const realFetch = fetch;
  window.fetch = async (address, ...rest) => {
    const response = await realFetch(address, ...rest);
    if (!String(address).includes(".ftl") || !response.ok) return response;
    return new Response((await response.text()).replace(SYNTAX, (whole, _, word) => (word ? lengthen(word) : whole)));
  };

  const wrapGetter = (type, name, change) => {
    const real = Object.getOwnPropertyDescriptor(type.prototype, name);
    Object.defineProperty(type.prototype, name, {
      ...real,
      get() {
        return change(real.get.call(this));
      },
    });
    return real.get;
  };
  for (const type of [Intl.DateTimeFormat, Intl.NumberFormat]) {
    wrapGetter(type, "format", (format) => (value) => mark(format(value)));
  }
  const listParts = Intl.ListFormat.prototype.formatToParts;
  Intl.ListFormat.prototype.formatToParts = function (items) {
    return listParts
      .call(this, items)
      .map(({ type, value }) => ({ type, value: type === "literal" ? mark(value) : value }));
  };
  wrapGetter(Node, "textContent", unmark);
  wrapGetter(HTMLElement, "innerText", unmark);
  wrapGetter(Element, "ariaLabel", unmark);
  const realTitle = wrapGetter(Document, "title", unmark);

  const unmarked = (text) =>
    (text.replace(/\u2068.*?\u2069/gu, " ").match(WORD) ?? []).filter((word) => !word.endsWith(MARK));

  function textNodes() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter((node) => node.data.trim() && !node.parentElement.closest("noscript"));
  }

  const isVerbatim = (element) => element.closest("[translate=no], textarea") !== null;

  function strayWords() {
    const nodes = textNodes();
    const texts = nodes.filter((node) => !isVerbatim(node.parentElement)).map(({ data }) => data);
    // A label cannot mark a part of itself, so it may repeat the names and codes of the screen.
    const verbatim = nodes.flatMap((node) => (isVerbatim(node.parentElement) ? (node.data.match(WORD) ?? []) : []));
    const labels = ["aria-label", "title", "placeholder", "alt", "data-hint"].flatMap((name) =>
      [...document.querySelectorAll(`[${name}]`)].filter((e) => !isVerbatim(e)).map((e) => e.getAttribute(name)),
    );
    return [
      ...texts.filter((text) => unmarked(text).length > 0),
      ...[...labels, realTitle.call(document)].filter((text) =>
        unmarked(text).some((word) => !verbatim.includes(word)),
      ),
    ];
  }

  /** Messages that reach sideways out of their own box, or out of the button, disc or card around them. */
  function overflows() {
    return textNodes().filter((node) => {
      const { data, parentElement: parent } = node;
      if (!data.includes(MARK) || !parent.checkVisibility() || parent.closest(".spoken, option, svg")) return false;
      const range = new Range();
      range.selectNode(node);
      const { left, right } = range.getBoundingClientRect();
      for (let box = parent; box !== document.body; box = box.parentElement) {
        const style = getComputedStyle(box);
        // What is scrolled, or shortened on purpose, may be wider.
        if (style.overflowX === "auto" || style.textOverflow === "ellipsis") return false;
        const edge = box.getBoundingClientRect();
        if (edge.width > 0 && style.display !== "inline" && (left < edge.left - 2 || right > edge.right + 2))
          return true;
      }
      return false;
    });
  }

  window.madeUp = {
    findings: () => [
      ...strayWords().map((text) => `not from the catalogue: ${text}`),
      ...overflows().map(({ data }) => `wider than its box: ${data}`),
    ],
  };
}
