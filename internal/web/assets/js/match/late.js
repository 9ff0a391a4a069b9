// What a player is told of a command that came too late, or never arrived.

/** @import { Match } from "contract" */
/** @import { Command } from "./session.js" */
import { ApiError } from "digitduel";
import { t } from "../language/text.js";

// The refusals which mean that the match moved on before a command arrived.
const TOO_LATE = ["stale_round", "stale_version", "not_your_turn", "match_active", "match_finished"];

/** @param {unknown} error */
export const cameTooLate = (error) => error instanceof ApiError && TOO_LATE.includes(error.code);

/** @param {Command} command */
export const isMoveCommand = ({ action }) => action === "expressions" || action === "skips";

/**
 * @param {Command} command
 * @param {Match | undefined} match as it is now, if that is known
 */
export function whyTooLate(command, match) {
  if (isMoveCommand(command)) {
    const gameOver = match?.games.some(({ game }) => game === command.body.game);
    return gameOver ? t("late-game") : t("late-turn");
  }
  if (match ? match.status === "finished" : command.body.status === "active") return t("late-ended");
  if (command.action === "start") return t("late-started");
  if (command.action === "cancel") return t("late-cancel");
  return t("late-leave");
}

/**
 * Names the command in its failure, since the player may be on another screen by then.
 * @type {(command: Command, error: unknown) => unknown}
 */
export function explainFailure({ action }, error) {
  if (!(error instanceof ApiError && error.code === "unreachable")) return error;
  return new Error(action === "cancel" ? t("unanswered-cancel") : t("unanswered-start"));
}
