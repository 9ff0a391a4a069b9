// Reads the page's catalogues for the checks on them.

import { readdirSync, readFileSync } from "node:fs";
import { Message, parse, Visitor } from "@fluent/syntax";

const FOLDER = new URL("../internal/web/languages/", import.meta.url);

export const languages = () => readdirSync(FOLDER).map((name) => name.replace(/\.ftl$/, ""));

/** @param {string} tag */
export const sourceOf = (tag) => readFileSync(new URL(`${tag}.ftl`, FOLDER), "utf8");

/** The variables of a message: those that it shows, and those that choose a plural form. */
export class Variables extends Visitor {
  /** @type {Set<string>} */
  shown = new Set();
  /** @type {Set<string>} */
  counted = new Set();

  /** @param {Message} message */
  constructor(message) {
    super();
    this.visit(message);
  }

  get all() {
    return [...new Set([...this.shown, ...this.counted])].sort();
  }

  /** @param {import("@fluent/syntax").VariableReference} node */
  visitVariableReference(node) {
    this.shown.add(node.id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} node */
  visitSelectExpression({ selector, variants }) {
    if (selector.type === "VariableReference") this.counted.add(selector.id.name);
    for (const variant of variants) this.visit(variant);
  }
}

/** @param {string} source */
export const messagesIn = (source) => parse(source, {}).body.filter((entry) => entry instanceof Message);
