// Two players play a seeded match through a real server, and print what their subscribers got: node play.js URL
// The Go tests run it through a proxy that loses things. It must exit by itself.

import { connect, unwrap } from "digitduel";

const [ada, betty] = await Promise.all([connect(process.argv[2]), connect(process.argv[2])]);
const hosted = await ada.createMatch({
  players: ["Ada"],
  open_seats: 1,
  seed: "demo-58158",
  rules: { finish_round: true },
});
const joined = await betty.join(hosted.state.join_code, "Betty");

async function play(duel, match) {
  const heard = { events: [], versions: [], verdicts: [] };
  let wake = () => {};
  match.subscribe((state, events) => {
    heard.versions.push(state.version);
    heard.events.push(...events.map(({ seq, type }) => `${seq} ${type}`));
    wake();
  });
  while (match.state.status !== "finished") {
    const { your_seats, to_move, players, target } = match.state;
    if (!to_move.includes(your_seats[0])) {
      await new Promise((resolve) => (wake = resolve));
      continue;
    }
    const body = { digits: players[your_seats[0]].hand, target };
    const { expression } = unwrap(await duel.api.POST("/v1/expressions/solve", { body }));
    heard.verdicts.push((await (expression ? match.play(expression) : match.skip())).verdict);
  }
  return heard;
}

const players = await Promise.all([play(ada, hosted), play(betty, joined)]);
const { matches } = unwrap(await ada.api.GET("/v1/matches"));
console.log(JSON.stringify({ id: hosted.id, matches: matches.length, players }));
ada.close();
betty.close();
