// Plays a match against a bot: npm start -- [server URL] [seed]
import { type Api, connect, freshKey, Refusal, unwrap } from "./api.js";
import type { Event, Match } from "./contract.js";
import { follow } from "./stream.js";

async function play(server: string, seed: string | undefined): Promise<void> {
  const api = await connect(server);
  const { match: created } = unwrap(
    await api.POST("/v1/matches", {
      params: { header: freshKey() },
      body: { players: ["Ada"], bots: ["medium"], rules: { finish_round: true }, seed },
    }),
  );
  console.log(`Match ${created.id}`);

  // State comes only from the stream, so the answers to moves need not be merged into it.
  for await (const { events, match } of follow(api, created.id)) {
    for (const event of events) show(event, match);
    if (events.some((event) => event.type === "match_finished")) return;
    if (events.at(-1)?.seq === match.version) await moveIfOnTurn(api, match);
  }
}

async function moveIfOnTurn(api: Api, match: Match): Promise<void> {
  const { id, version, target, turn_seat: seat } = match;
  const digits = seat !== null && match.your_seats.includes(seat) && match.players[seat]?.hand;
  if (!digits || target === null) return;

  const { expression } = unwrap(await api.POST("/v1/expressions/solve", { body: { digits, target } }));
  const params = { path: { id }, header: freshKey() };
  const answer = await (expression === null
    ? api.POST("/v1/matches/{id}/skips", { params, body: { version } })
    : api.POST("/v1/matches/{id}/expressions", { params, body: { expression, version } }));
  // These mean that the match changed first. The stream will bring the new state.
  if (!["stale_version", "not_your_turn", "match_finished"].includes(answer.error?.code ?? "")) unwrap(answer);
}

function show(event: Event, match: Match): void {
  const name = (seat: number) => match.players[seat]?.name;
  // There is no default: later releases may add types, and those are ignored.
  switch (event.type) {
    case "round_started":
      console.log(`Game ${event.game}, round ${event.round}: make ${event.target}`);
      break;
    case "move":
      console.log(`  ${name(event.seat)}: ${event.message}`);
      break;
    case "game_finished":
      console.log(`Score: ${event.wins.map((wins, seat) => `${name(seat)} ${wins}`).join(", ")}`);
      break;
    case "match_finished":
      console.log(`Won by ${event.winners.map(name).join(" and ") || "nobody"}`);
      break;
  }
}

const [server = process.env.DIGITDUEL_URL ?? "http://127.0.0.1:8080", seed] = process.argv.slice(2);
try {
  await play(server.includes("://") ? server : `http://${server}`, seed);
} catch (error) {
  console.error(error instanceof Refusal ? error.message : `Cannot play at ${server}: ${error}`);
  process.exitCode = 1;
}
