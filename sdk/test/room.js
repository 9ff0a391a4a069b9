// A host opens a room, two members are paired in it and one resigns: node room.js URL

import { connect, unwrap } from "digitduel";

const duels = await Promise.all([1, 2, 3].map(() => connect(process.argv[2])));
const [host, ...members] = duels;
const room = await host.createRoom({ name: "Year 7" });
const joined = await Promise.all(
  members.map((duel, i) => duel.joinRoom(room.state.join_code, `Pupil ${i}`, { leaders: 1 })),
);
const inbox = await members[1].inbox();
const finished = new Promise((resolve) =>
  inbox.subscribe((_, news) => news.some(({ match }) => match?.status === "finished") && resolve()),
);
unwrap(await host.api.POST("/v1/rooms/{id}/start", { params: { path: { id: room.id } } }));

const [first, second] = await Promise.all(joined.map((own) => own.queue()));
await first.resign();
await finished;
await new Promise((resolve) => room.subscribe(({ members }) => members[0]?.wins === 1 && resolve()));
const refusal = await second.skip().catch(({ code }) => code);
console.log(first.id === second.id, room.state.members[0].name, refusal, inbox.state.length, room.msLeft() > 0);
for (const duel of duels) duel.close();
