const RETRY_FOR_MS = 60_000;
const ATTEMPT_TIMEOUT_MS = 15_000;
const LONGEST_PAUSE_MS = 2_000;
const LONGEST_RETRY_AFTER_MS = 10_000;

/** Waits between the attempts at one request, and gives up a minute after the first failure. */
export class Backoff {
  #pause = 50;
  #deadline: number | undefined;

  async wait(cause: unknown, response?: Response): Promise<void> {
    this.#deadline ??= Date.now() + RETRY_FOR_MS;
    if (Date.now() > this.#deadline) throw new Error("The server was unreachable for too long.", { cause });
    console.error(`Trying again after: ${cause}`);
    const asked = 1000 * Number(response?.headers.get("Retry-After")) || 0;
    const least = Math.max(this.#pause, Math.min(asked, LONGEST_RETRY_AFTER_MS));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    // Jitter keeps clients that failed together from coming back together.
    await new Promise((resolve) => setTimeout(resolve, least * (1 + Math.random() / 2)));
  }
}

/** Whether the same request may succeed later. Any other error is final. */
export function isTemporary({ status }: Response): boolean {
  return status >= 500 || status === 429 || status === 408;
}

/** A fetch that repeats the very same request, Idempotency-Key included, until it is answered. */
export async function fetchWithRetries(request: Request): Promise<Response> {
  const backoff = new Backoff();
  for (;;) {
    let response: Response | undefined;
    try {
      response = await fetch(request.clone(), { signal: AbortSignal.timeout(ATTEMPT_TIMEOUT_MS) });
      // The body can be lost too, so it is read here, where that leads to a retry.
      const body = await response.text();
      if (isTemporary(response)) throw new Error(`The server answered ${response.status}.`);
      return new Response(body || null, response);
    } catch (error) {
      await backoff.wait(error, response);
    }
  }
}
