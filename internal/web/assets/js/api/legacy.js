import { isPupil, Saved } from "../storage.js";
import { duel } from "./duel.js";

/**
 * Sends the moves that an earlier release's page left unanswered, each under the name `pending:` and its match's id.
 * They are guarded, so one that has been made or is too late changes nothing.
 */
export async function sendMovesOfEarlierRelease() {
  for (const key of isPupil() ? [] : Object.keys(localStorage)) {
    const [, id] = key.match(/^digitduel:pending:(.+)/) ?? [];
    if (id) send(id).catch(() => {});
  }
}

/** @param {string} id */
async function send(id) {
  /** @type {Saved<{action: string, body: {expression: string}, key: string}>} */
  const saved = new Saved(`pending:${id}`);
  const { action = "", body, key = "" } = saved.get() ?? {};
  if (body && ["expressions", "skips", "resignations"].includes(action)) {
    const route = /** @type {"/v1/matches/{id}/expressions"} */ (`/v1/matches/{id}/${action}`);
    await duel.api.POST(route, { params: { path: { id }, header: { "Idempotency-Key": key } }, body });
  }
  saved.set(null);
}
