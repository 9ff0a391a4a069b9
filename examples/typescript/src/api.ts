import createClient, { type Client } from "openapi-fetch";
import type { Problem, paths } from "./contract.js";
import { fetchWithRetries } from "./retry.js";

export type Api = Client<paths>;

/** An error from the API. Branch on `problem.code`; show `message`. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** Gets a token unless one is given, because the server needs one to recognise a retry. */
export async function connect(baseUrl: string, savedToken?: string): Promise<Api> {
  const token = savedToken || unwrap(await createClient<paths>({ baseUrl }).POST("/v1/tokens")).token;
  return createClient<paths>({ baseUrl, fetch: fetchWithRetries, headers: { Authorization: `Bearer ${token}` } });
}

/** The header that makes a change happen once, however often it is sent. Take one for each change. */
export function freshKey() {
  return { "Idempotency-Key": crypto.randomUUID() };
}

/** Returns an answer's data, or throws its problem. */
export function unwrap<T>({ data, error, response }: { data?: T; error?: Problem; response: Response }): T {
  if (data !== undefined) return data;
  throw error?.code ? new Refusal(error) : new Error(`The server answered ${response.status}.`);
}
