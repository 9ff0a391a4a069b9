import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type Api, unwrap } from "./api.js";
import type { MatchNews } from "./contract.js";
import { Backoff, isTemporary } from "./retry.js";

/** The server sends a heartbeat every 15 seconds, so a connection with no data for this long is dead. */
const STREAM_TIMEOUT_MS = 40_000;

/** Yields the token's unfinished matches, and then each that changes. After a lost connection it starts again. */
export async function* followMyMatches(api: Api): AsyncGenerator<MatchNews> {
  let backoff = new Backoff();
  for (;;) {
    const connection = new AbortController();
    let answer: Awaited<ReturnType<typeof open>> | undefined;
    try {
      answer = await withStreamTimeout(connection, open(api, connection.signal));
      const body = unwrap(answer);
      backoff = new Backoff();
      for await (const message of messages(body, connection)) yield JSON.parse(message.data);
      throw new Error("The server closed the stream.");
    } catch (error) {
      const response = answer?.response;
      if (response && !response.ok && !isTemporary(response)) throw error;
      await backoff.wait(error, response);
    } finally {
      connection.abort();
    }
  }
}

/** EventSource cannot send a token, and fetchWithRetries would wait for the whole body, so this uses plain fetch. */
function open(api: Api, signal: AbortSignal) {
  return api.GET("/v1/me/stream", {
    parseAs: "stream",
    fetch: (request) => fetch(request, { signal }),
  });
}

async function* messages(body: Response["body"], connection: AbortController) {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const parsed: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => parsed.push(message) });
  for (;;) {
    const { done, value } = await withStreamTimeout(connection, reader.read());
    if (done) return;
    parser.feed(value);
    yield* parsed.splice(0);
  }
}

function withStreamTimeout<T>(connection: AbortController, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => connection.abort(new Error("The stream sent nothing for too long.")), STREAM_TIMEOUT_MS);
  return work.finally(() => clearTimeout(timer));
}
