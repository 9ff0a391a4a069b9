import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, Visitor } from "@fluent/syntax";
import { load } from "js-yaml";
import { languages, messagesIn, sourceOf, Variables } from "../../../scripts/catalogues.js";
import { Catalogue } from "../assets/js/language/catalogue.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const byId = (source) => new Map(messagesIn(source).map((message) => [message.id.name, message]));

class Parts extends Visitor {
  text = "";
  forms = [];
  references = [];

  constructor(message) {
    super();
    this.visit(message);
  }

  visitTextElement({ value }) {
    this.text += value;
  }

  visitMessageReference({ id }) {
    this.references.push(id.name);
  }

  visitSelectExpression(node) {
    this.forms.push(node.variants.map(({ key }) => key.name ?? Number(key.value)));
    this.genericVisit(node);
  }

  get tags() {
    return [...new Set(this.text.match(/<\/?\w*>/g))].sort().join("");
  }
}

/** What is wrong with a catalogue, as a translation of another. */
function faultsOf(tag, source, original) {
  const [messages, originals] = [byId(source), byId(original)];
  const faults = parse(source).body.flatMap(({ type, content }) => (type === "Junk" ? `cannot read ${content}` : []));
  for (const { id } of messagesIn(source).filter(({ id, span }) => messages.get(id.name).span.start !== span.start)) {
    faults.push(`${id.name} is there twice`);
  }
  for (const id of originals.keys()) if (!messages.has(id)) faults.push(`${id} is missing`);
  for (const [id, message] of messages) {
    if (!originals.has(id)) {
      faults.push(`${id} is one too many`);
      continue;
    }
    // A language without plurals need not count, and one with more may count what English only shows.
    const [own, wanted] = [new Variables(message), new Variables(originals.get(id))];
    if (own.all.some((name) => !wanted.all.includes(name)) || [...wanted.shown].some((name) => !own.shown.has(name))) {
      faults.push(`${id} changes its arguments`);
    }
    const { tags, forms, references } = new Parts(message);
    if (tags !== new Parts(originals.get(id)).tags) faults.push(`${id} changes its tags`);
    if (references.some((name) => !messages.has(name))) faults.push(`${id} refers to no message`);
    const type = own.all.includes("nth") ? "ordinal" : "cardinal";
    const categories = new Intl.PluralRules(tag, { type }).resolvedOptions().pluralCategories;
    if (forms.flat().some((key) => typeof key === "string" && !categories.includes(key))) {
      faults.push(`${id} has a plural form that the language lacks`);
    }
  }
  return faults;
}

for (const tag of languages()) {
  test(`${tag}.ftl has each English message, with its arguments`, () => {
    assert.deepEqual(faultsOf(tag, sourceOf(tag), sourceOf("en")), []);
  });

  test(`the page's parser reads all of ${tag}.ftl`, (t) => {
    const complaints = t.mock.method(console, "error", () => {});
    const catalogue = new Catalogue({ tag, locale: tag }, sourceOf(tag));
    for (const [id, message] of byId(sourceOf("en"))) {
      for (const n of [0, 1, 2, 3, 11, 100]) {
        catalogue.format(id, Object.fromEntries(new Variables(message).all.map((name) => [name, n])));
      }
    }
    assert.deepEqual(
      complaints.mock.calls.map((call) => call.arguments[0]),
      [],
    );
    assert.match(catalogue.format("language-direction"), /^(ltr|rtl)$/);
    // The server has to take them for signs.
    assert.match(catalogue.format("sign-times") + catalogue.format("sign-divide"), /^[×·][÷:]$/);
  });
}

test("each kind of fault in a translation is found", () => {
  const plural = (form) => `b =\n  { $n ->\n    [${form}] One\n   *[other] { $n }\n  }\n`;
  const [a, b] = ["a = <b>{ $name }</b>\n", plural("one")];
  for (const [source, fault] of [
    [`${a}b = { $n }`, undefined],
    [b, "a is missing"],
    [`${a + b}c = C`, "c is one too many"],
    [a + b + a, "a is there twice"],
    [`${a + b}no message`, "cannot read no message"],
    [`${b}a = <b>Nobody</b>`, "a changes its arguments"],
    [`${b}a = <b>{ $name } { $more }</b>`, "a changes its arguments"],
    [`${b}a = <b>{ $name }`, "a changes its tags"],
    [`${b}a = <b>{ $name }</b> { c }`, "a refers to no message"],
    [a + plural("few"), "b has a plural form that the language lacks"],
  ]) {
    assert.deepEqual(faultsOf("de", source, a + b), fault ? [fault] : [], source);
  }
});

test("each reason of the contract has a message, which uses only the reason's arguments", () => {
  const reasons = load(read("../../../api/openapi.yaml")).components.schemas.Reason;
  const given = { ...reasons["x-arguments"], bad_answer: { status: "integer" } };
  const ids = [...reasons.enum, "unreachable", "bad_answer"].map((reason) => `reason-${reason}`);
  const messages = byId(sourceOf("en"));
  assert.deepEqual([...messages.keys()].filter((id) => id.startsWith("reason-")).sort(), ids.sort());
  for (const id of ids) {
    const known = Object.keys(given[id.slice("reason-".length)] ?? {});
    for (const name of new Variables(messages.get(id)).all) assert.ok(known.includes(name), `${id} uses $${name}`);
  }
});

test("the page uses every message", () => {
  const scripts = readdirSync(new URL("../assets/js", import.meta.url), { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .map((name) => read(`../assets/js/${name}`));
  const source = [...scripts, read("../pages/index.html"), read("../languages.go")].join("\n");
  const unused = [...byId(sourceOf("en")).keys()].filter(
    (id) => !id.startsWith("reason-") && !source.includes(`"${id}"`),
  );
  assert.deepEqual(unused, []);
});
