// A bot that plays rated matches until it is stopped: npm start -- [server URL] [name]
import { ApiError, connect, type Duel, type LiveMatch, type Match, unwrap } from "digitduel";

/** These mean that the match changed first. They cost nothing, and the state then shows the change. */
const TOO_LATE = ["stale_round", "not_your_turn", "match_finished"];

/** Plays a match to its end. */
async function play(duel: Duel, match: LiveMatch): Promise<void> {
  // In a race several seats are to move, and in a pause none.
  const isDue = ({ to_move, your_seats }: Match) => to_move.some((seat) => your_seats.includes(seat));
  let wake = () => {};
  match.subscribe(
    () => wake(),
    () => wake(),
  );
  while (match.state.status !== "finished" && !match.error) {
    if (isDue(match.state)) await move(duel, match);
    else await new Promise<void>((resolve) => (wake = resolve));
  }
  match.close();
  console.log(match.error ? "The match was deleted." : result(match.state));
}

async function move(duel: Duel, match: LiveMatch): Promise<void> {
  const { game, round, target, turn_seat, players, rules } = match.state;
  const seat = turn_seat ?? 0;
  const question = { digits: players[seat]?.hand ?? [], target: target ?? 0, operators: rules.operators };
  try {
    const { expression } = unwrap(await duel.api.POST("/v1/expressions/solve", { body: question }));
    // The match may have moved on meanwhile, so the move names the turn that was solved.
    const turn = { game, round, seat };
    const { message } = await (expression === null ? match.skip(turn) : match.play(expression, turn));
    console.log(`Game ${game}, round ${round}: ${message}`);
  } catch (error) {
    if (!(error instanceof ApiError && [...TOO_LATE, "unreachable"].includes(error.code))) throw error;
  }
}

function result({ players, winners }: Match): string {
  const score = players.map(({ name, wins }) => `${name} ${wins}`).join(", ");
  return `${score}. Won by ${winners.map((seat) => players[seat]?.name).join(" and ") || "nobody"}`;
}

const [server = process.env.DIGITDUEL_URL ?? "http://127.0.0.1:8080", name = "Example Bot"] = process.argv.slice(2);
try {
  const url = server.includes("://") ? server : `http://${server}`;
  const duel = await connect(url, { token: process.env.DIGITDUEL_TOKEN });
  const { user } = unwrap(await duel.api.PUT("/v1/me", { body: { name } }));
  console.log(`${user.name}, rated ${user.rating}, is searching. Ctrl-C stops it.`);
  for (;;) {
    // A token that was given may have a seat in other matches too.
    const { matches } = unwrap(await duel.api.GET("/v1/matches", { params: { query: { status: "active" } } }));
    const running = matches.find(({ players, your_seats }) => your_seats.some((seat) => !players[seat]?.resigned));
    await play(duel, await (running ? duel.match(running.id) : duel.queue()));
  }
} catch (error) {
  console.error(`Cannot play at ${server}: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
