// An app's backend with logins of its own, whose users play each other: npm run backend -- [server URL] [port]
import { createServer, type IncomingMessage } from "node:http";
import { setTimeout } from "node:timers/promises";
import { connect, unwrap } from "digitduel";

// These stand for the app's own database, in which it would also keep hashes and not passwords.
const users = new Map([
  ["ada", { name: "Ada", password: "engine", wins: 0 }],
  ["bob", { name: "Bob", password: "builder", wins: 0 }],
]);
let lastSeq = 0;

// The host's token never leaves the backend. With the same one, a restart finds the same group.
const [server = "http://127.0.0.1:8080", port = "3000"] = process.argv.slice(2);
const { api } = await connect(server, { token: process.env.DIGITDUEL_TOKEN });
const [known] = unwrap(await api.GET("/v1/groups")).groups;
const { id } = known ?? unwrap(await api.POST("/v1/groups", { body: { name: "Example app" } })).group;
const member = (external_id: string) => ({ params: { path: { id, external_id } } });
for (const [login, { name }] of users) {
  unwrap(await api.PUT("/v1/groups/{id}/members/{external_id}", { ...member(login), body: { name } }));
}

async function answer({ method, url = "", headers }: IncomingMessage): Promise<[status: number, body: unknown]> {
  const [login = "", password] = atob(headers.authorization?.replace("Basic ", "") ?? "").split(":");
  const user = users.get(login);
  if (!user || user.password !== password) return [401, "The login or the password is wrong."];
  if (method === "POST" && url === "/game-token") {
    return [201, unwrap(await api.POST("/v1/groups/{id}/members/{external_id}/tokens", member(login)))];
  }
  if (method === "POST" && url.startsWith("/challenges/")) {
    const body = { members: [login, url.slice("/challenges/".length)] };
    return [201, unwrap(await api.POST("/v1/groups/{id}/matches", { params: { path: { id } }, body })).match.id];
  }
  return url === "/wins" ? [200, user.wins] : [404, "There is no such route."];
}

const backend = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [400, error.message] as const);
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}).listen(Number(port), "127.0.0.1", () => console.log(JSON.stringify(backend.address())));

// Results come from the game's server and never from a player. Store the wins and lastSeq in one transaction.
for (;;) {
  const params = { path: { id }, query: { after: lastSeq } };
  const { results, has_more } = unwrap(await api.GET("/v1/groups/{id}/results", { params }));
  for (const { seq, players } of results) {
    for (const { external_id, outcome } of players) {
      const user = users.get(external_id ?? "");
      if (user && outcome === "win") user.wins++;
    }
    lastSeq = seq;
  }
  if (!has_more) await setTimeout(1000);
}
