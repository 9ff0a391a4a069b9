// The operator finds users, and renames, hides, exports or erases them. The token is never stored.

/** @import { ModerateUserRequest, User } from "contract" */
import { ApiError, Duel } from "digitduel";
import { ask } from "../api/call.js";
import { dateAndTime } from "../language/format.js";
import { rich } from "../language/rich.js";
import { isolate, labels, t } from "../language/text.js";
import { isToken } from "../storage.js";
import { el, fill, focusOn, ignoreTaps } from "../ui/dom.js";
import { FieldFault } from "../ui/faults.js";
import { saveFile } from "../ui/files.js";
import { askForNewName, form, textField, textOf } from "../ui/forms.js";
import { announce, askFirst, busyButton, complain, show } from "../ui/page.js";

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
      throw new FieldFault("token", t("operator-token-malformed"));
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
    fill(
      summary,
      users.length === LIMIT ? t("operator-first", { count: LIMIT }) : t("operator-found", { count: users.length }),
    );
    fill(list, ...users.map((user) => new UserCard(api, user).element));
  }
  const fields = form(
    search,
    textField(t("operator-token"), { name: "token", type: "password", required: true }),
    textField(t("operator-name"), { name: "name", type: "search", dir: "auto", required: true, maxlength: 32 }),
    el("button", { class: "button primary" }, t("operator-find")),
  );
  const heading = el("h1", {}, t("operator"));
  const detail = el("p", { class: "muted" }, t("operator-about", { setting: isolate("OPERATOR_TOKEN") }));
  const card = el("div", { class: "card stack" }, heading, detail, fields);
  show(t("operator"), el("div", { class: "narrow stack" }, card, summary, list));
}

/** @type {(error: unknown) => never} */
function blameToken(error) {
  const refused = error instanceof ApiError && ["not_operator", "unauthorized"].includes(error.code);
  throw refused ? new FieldFault("token", t("operator-token-wrong")) : error;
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

    const notes = [
      user.hidden && t("operator-hidden"),
      t("rating-number", { rating: user.rating }),
      dateAndTime(user.created_at),
    ];
    const actions = el(
      "div",
      { class: "actions" },
      el("button", { class: "button", onclick: () => this.#askForName(user) }, rich("rename-beside", { name })),
      busyButton(rich(user.hidden ? "operator-show" : "operator-hide", { name }), "button", () =>
        this.#change({ hidden: !user.hidden }),
      ),
      busyButton(rich("operator-export", { name }), "button", () => this.#export(user)),
      el("button", { class: "button", onclick: () => this.#askToErase(name) }, rich("operator-erase", { name })),
    );
    const link = el("a", { href: `#/user/${user.id}`, target: "_blank" }, name);
    fill(this.element, el("h2", {}, link), el("p", { class: "muted" }, labels(...notes)), actions);
  }

  /** @param {ModerateUserRequest} body */
  async #change(body) {
    this.#show(await ask(this.#api.PATCH("/v1/users/{id}", { params: this.#params, body })));
    ignoreTaps(this.element);
    focusOn(this.element);
    announce(t("operator-changed"));
  }

  /** @param {User} user */
  #askForName(user) {
    const title = t("rename-title", { name: isolate(user.name) });
    askForNewName({ title, detail: t("operator-rename-detail"), name: user.name, maxlength: 32 }, async (name) => {
      await this.#change({ name });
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
      fill(this.element, el("h2", {}, name), el("p", { class: "muted" }, t("operator-erasing")));
      focusOn(this.element);
    };
    const detail = t("operator-erase-detail");
    askFirst(
      { question: t("operator-erase-ask", { name }), detail, action: t("operator-erase-yes"), refusal: t("not-now") },
      () => erase().catch(complain),
    );
  }
}
