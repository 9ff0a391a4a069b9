// The operator finds users, and renames, hides, exports or erases them. The token is never stored.

/** @import { ModerateUserRequest, User } from "contract" */
import { ApiError, Duel } from "digitduel";
import { ask } from "../api/call.js";
import { isToken } from "../storage.js";
import { el, fill, focusOn, ignoreTaps, spoken } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { saveFile } from "../ui/files.js";
import { askInDialog, form, textField, textOf } from "../ui/forms.js";
import { announce, askFirst, busyButton, complain, show } from "../ui/page.js";
import { count, dateAndTime, isolate } from "../ui/words.js";

const LIMIT = 50;

/** @param {AbortSignal} signal */
export function operatorScreen(signal) {
  /** @type {Duel | undefined} apart from the page's connection, which is the player's */
  let operator;
  signal.addEventListener("abort", () => operator?.close());
  const summary = el("p", { class: "muted", role: "status" });
  const list = el("ul", { class: "stack users" });

  /** @param {FormData} data */
  async function search(data) {
    const token = textOf(data, "token");
    if (!isToken(token)) {
      throw new FieldFault("token", "A token is 46 characters long and starts with dd_.");
    }
    if (operator?.token !== token) {
      operator?.close();
      operator = new Duel(".", { token });
    }
    const { api } = operator;
    const query = { name: textOf(data, "name"), limit: LIMIT };
    fill(list);
    fill(summary);
    const { users } = await ask(api.GET("/v1/users", { params: { query }, once: true })).catch(blameToken);
    fill(summary, users.length === LIMIT ? `These are the first ${LIMIT}.` : `${count(users.length, "user")} found.`);
    fill(list, ...users.map((user) => new UserCard(api, user).element));
  }
  const fields = form(
    search,
    textField("Operator’s token", { name: "token", type: "password", required: true }),
    textField("Start of a name", { name: "name", type: "search", dir: "auto", required: true, maxlength: 32 }),
    el("button", { class: "button primary" }, "Find users"),
  );
  const heading = el("h1", {}, "Operator");
  const detail = el("p", { class: "muted" }, "The token is the server’s OPERATOR_TOKEN. This page does not keep it.");
  const card = el("div", { class: "card stack" }, heading, detail, fields);
  show("Operator", el("div", { class: "narrow stack" }, card, summary, list));
}

/** @type {(error: unknown) => never} */
function blameToken(error) {
  const refused = error instanceof ApiError && ["not_operator", "unauthorized"].includes(error.code);
  throw refused ? new FieldFault("token", "That is not this server’s operator’s token.") : error;
}

class UserCard {
  element = el("li", { class: "card stack" });
  #api;
  #params;

  /**
   * @param {Duel["api"]} api
   * @param {User} user
   */
  constructor(api, user) {
    this.#api = api;
    this.#params = { path: { id: user.id } };
    this.#show(user);
  }

  /** @param {User} user */
  #show(user) {
    const name = isolate(user.name);
    const who = () => spoken(` ${name}`);
    const notes = [user.hidden && "Hidden from the rankings", `Rating ${user.rating}`, dateAndTime(user.created_at)];
    const actions = el(
      "div",
      { class: "actions" },
      el("button", { class: "button", onclick: () => this.#askForName(user) }, "Rename", who()),
      busyButton([user.hidden ? "Show" : "Hide", who()], "button", () => this.#change({ hidden: !user.hidden })),
      busyButton(["Export", who()], "button", () => this.#export(user)),
      el("button", { class: "button", onclick: () => this.#askToErase(name) }, "Erase", who()),
    );
    const link = el("a", { href: `#/user/${user.id}`, target: "_blank" }, name);
    fill(this.element, el("h2", {}, link), el("p", { class: "muted" }, notes.filter(Boolean).join(" · ")), actions);
  }

  /** @param {ModerateUserRequest} body */
  async #change(body) {
    this.#show(await ask(this.#api.PATCH("/v1/users/{id}", { params: this.#params, body })));
    ignoreTaps(this.element);
    focusOn(this.element);
    announce("The user was changed.");
  }

  /** @param {User} user */
  #askForName(user) {
    const field = textField("New name", { name: "name", dir: "auto", required: true, maxlength: 32 });
    const words = { title: `Rename ${isolate(user.name)}`, detail: "They cannot change it back.", action: "Save" };
    askInDialog(words, [field], async (data) => {
      await this.#change({ name: textOf(data, "name") });
      return () => focusOn(this.element);
    });
  }

  /** @param {User} user */
  async #export({ id }) {
    const call = this.#api.GET("/v1/users/{id}/export", { params: this.#params, parseAs: "blob" });
    saveFile(`digit-duel-${id}.json`, await ask(call));
  }

  /** @param {string} name */
  #askToErase(name) {
    const erase = async () => {
      await ask(this.#api.POST("/v1/users/{id}/erasure", { params: this.#params }));
      fill(this.element, el("h2", {}, name), el("p", { class: "muted" }, "Signed out, and being erased."));
      focusOn(this.element);
    };
    const detail = "Their profile, their rooms and their name in every match go for good.";
    askFirst({ question: `Erase ${name}?`, detail, action: "Yes, erase", refusal: "Not now" }, () =>
      erase().catch(complain),
    );
  }
}
