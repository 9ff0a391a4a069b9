/** @import { MessageId, Values } from "../../../types/messages.js" */
import { el, spoken } from "../ui/dom.js";
import { t } from "./text.js";

/** @type {Record<string, (text: string) => HTMLElement>} the tags that a message may have, none inside another */
const TAGS = {
  b: (text) => el("strong", {}, text),
  em: (text) => el("em", {}, text),
  small: (text) => el("small", {}, text),
  code: (text) => el("code", { translate: "no" }, text),
  spoken,
};

// An isolate is taken whole, so that a name with a tag in it stays text.
const TEXT = "(?:\u2068[^\u2069]*\u2069|[^\u2068])";
const PART = new RegExp(`<(${Object.keys(TAGS).join("|")})>(${TEXT}*?)</\\1>|${TEXT}+?(?=<|$)`, "g");

/**
 * Like t, for a message with tags.
 * @type {<Id extends MessageId>(id: Id, ...values: Values<Id>) => (HTMLElement | string)[]}
 */
export const rich = (id, ...values) =>
  [...t(id, ...values).matchAll(PART)].map(([whole, tag = "", text = ""]) => TAGS[tag]?.(text) ?? whole);
