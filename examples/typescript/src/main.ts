// A bot that plays rated matches until it is stopped: npm start -- [server URL] [name]
import { setTimeout as sleep } from "node:timers/promises";
import { type Api, connect, freshKey, Refusal, unwrap } from "./api.js";
import type { Match } from "./contract.js";
import { followMyMatches } from "./stream.js";

/** A ticket lapses after ten seconds. */
const RENEW_EVERY_MS = 3_000;

/** These mean that the match changed first. They cost nothing, and the stream brings the new state. */
const TOO_LATE = ["stale_round", "not_your_turn", "match_finished"];

/** During a rated match this takes no ticket, so it need not know when the bot is playing. */
async function stayInQueue(api: Api): Promise<never> {
  for (;;) {
    unwrap(await api.PUT("/v1/queue"));
    await sleep(RENEW_EVERY_MS);
  }
}

/** State comes only from the stream, so the answers to moves need not be merged into it. */
async function playMatches(api: Api): Promise<void> {
  for await (const { match } of followMyMatches(api)) {
    if (match?.status === "active") await moveIfDue(api, match);
    if (match?.status === "finished") console.log(result(match));
  }
}

async function moveIfDue(api: Api, match: Match): Promise<void> {
  const { id, game, round, target, rules } = match;
  // In a race several seats are to move, and in a pause none.
  const seat = match.to_move.find((seat) => match.your_seats.includes(seat));
  const digits = seat !== undefined && match.players[seat]?.hand;
  if (!digits || target === null) return;

  const question = { digits, target, operators: rules.operators };
  const { expression } = unwrap(await api.POST("/v1/expressions/solve", { body: question }));
  const params = { path: { id }, header: freshKey() };
  const turn = { game, round, seat };
  const answer = await (expression === null
    ? api.POST("/v1/matches/{id}/skips", { params, body: turn })
    : api.POST("/v1/matches/{id}/expressions", { params, body: { expression, ...turn } }));
  if (TOO_LATE.includes(answer.error?.code ?? "")) return;
  console.log(`Game ${game}, round ${round}: ${unwrap(answer).move.message}`);
}

function result({ players, winners }: Match): string {
  const score = players.map(({ name, wins }) => `${name} ${wins}`).join(", ");
  return `${score}. Won by ${winners.map((seat) => players[seat]?.name).join(" and ") || "nobody"}`;
}

const [server = process.env.DIGITDUEL_URL ?? "http://127.0.0.1:8080", name = "Example Bot"] = process.argv.slice(2);
try {
  const api = await connect(server.includes("://") ? server : `http://${server}`, process.env.DIGITDUEL_TOKEN);
  const { user } = unwrap(await api.PUT("/v1/me", { body: { name } }));
  console.log(`${user.name}, rated ${user.rating}, is searching. Ctrl-C stops it.`);
  await Promise.all([stayInQueue(api), playMatches(api)]);
} catch (error) {
  console.error(error instanceof Refusal ? error.message : `Cannot play at ${server}: ${error}`);
  process.exit(1);
}
