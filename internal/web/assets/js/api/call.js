import { ApiError, unwrap } from "digitduel";

/**
 * The data of a call's answer. A refusal is thrown.
 * @template T
 * @param {Promise<{data?: T, error?: unknown, response: Response}>} call
 */
export const ask = async (call) => unwrap(await call);

/**
 * Like ask, for a command that is carried out even if its screen is left meanwhile. Its failure is then still
 * reported, but its success ends in an AbortError, so that nothing follows from it on another screen.
 * @template T
 * @param {Promise<{data?: T, error?: unknown, response: Response}>} call
 * @param {AbortSignal} screen
 */
export async function order(call, screen) {
  const data = await ask(call);
  screen.throwIfAborted();
  return data;
}

/** @param {unknown} error */
export const isGone = (error) => error instanceof ApiError && error.status === 404;

/** @type {(error: unknown) => null} */
export function allowMissing(error) {
  if (isGone(error)) return null;
  throw error;
}
