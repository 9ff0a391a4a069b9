/** @import { Arguments, Problem, Reason } from "./contract.js" */

/** A refusal by the server, or a command that was given up. Branch on `code`, and show `message` or translate `reason`. */
export class ApiError extends Error {
  name = "ApiError";

  /**
   * @param {Response | null} response null if the server could not be reached
   * @param {unknown} [body] the answer's, which is no problem document if a proxy gave it
   */
  constructor(response, body) {
    const problem = isProblem(body) ? body : null;
    super(problem?.detail ?? (response ? `The server answered with status ${response.status}.` : UNREACHABLE));
    /** The HTTP status, or 0 if there was no answer. */
    this.status = response?.status ?? 0;
    const own = response ? "bad_answer" : "unreachable";
    /** @type {Problem["code"] | "unreachable" | "bad_answer"} */
    this.code = problem?.code ?? own;
    /** @type {Reason | "unreachable" | "bad_answer" | null} Null only from an older server. */
    this.reason = problem ? (problem.reason ?? null) : own;
    /** @type {Arguments} */
    this.arguments = problem?.arguments ?? (response && !problem ? { status: response.status } : {});
    this.problem = problem;
    this.response = response;
  }
}

const UNREACHABLE = "The server did not answer for ten seconds, so this was given up. Check your connection.";

/** @type {(body: any) => body is Problem} */
const isProblem = (body) => typeof body?.code === "string";

/**
 * The data of an answer from `duel.api`. A refusal is thrown as an ApiError.
 * @template T
 * @param {{data?: T, error?: unknown, response: Response}} answer
 * @returns {T}
 */
export function unwrap({ data, error, response }) {
  if (!response.ok) throw new ApiError(response, error);
  return /** @type {T} */ (data);
}

/**
 * Whether the same request would fail in the same way again.
 * @param {unknown} error
 */
export function isRefusal(error) {
  return error instanceof ApiError && error.status >= 300 && error.status < 500 && ![408, 429].includes(error.status);
}

/** @param {unknown} error */
export function retryAfterMs(error) {
  return error instanceof ApiError ? 1000 * (Number(error.response?.headers.get("Retry-After")) || 0) : 0;
}
