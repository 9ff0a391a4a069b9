// What a player is told of a command that came too late, or never arrived.

/** @import { Match } from "contract" */
/** @import { Command } from "./session.js" */
import { ApiError } from "digitduel";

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
    return gameOver ? "That game was over before your move arrived." : "That turn was over before your move arrived.";
  }
  if (match ? match.status === "finished" : command.body.status === "active") return "The match had already ended.";
  if (command.action === "start") return "The match had already started.";
  if (command.action === "cancel") return "The match had already started, so it was not cancelled.";
  return "The match had already started, so you are still in it.";
}

/**
 * Names the command in its failure, since the player may be on another screen by then.
 * @type {(command: Command, error: unknown) => unknown}
 */
export function explainFailure({ action }, error) {
  if (!(error instanceof ApiError && error.code === "unreachable")) return error;
  return new Error(
    action === "cancel"
      ? "The server did not answer, so the match may not be cancelled. Check your connection, and try again."
      : "The server did not answer, so the match may not have started. Check your connection, and try again.",
  );
}
