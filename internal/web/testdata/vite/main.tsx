// A new project's first use of the package. The test adds score.tsx, from the guide.
import { ApiError, connect, type Match, unwrap } from "digitduel";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Score } from "./score.js";

async function main(root: HTMLElement) {
  const duel = await connect(location.hash.slice(1), { storage: localStorage });
  const match = await duel.createMatch({ players: ["Ada"], rules: { race: true }, seed: "demo-58158" });
  createRoot(root).render(
    <StrictMode>
      <Score match={match} />
    </StrictMode>,
  );
  while (match.state.status === "active") {
    const { players, target }: Match = match.state;
    const body = { digits: players[0].hand ?? [], target: target ?? 0 };
    const { expression } = unwrap(await duel.api.POST("/v1/expressions/solve", { body }));
    await (expression ? match.play(expression) : match.skip());
  }
  document.title = await match.skip().then(String, (error) => (error instanceof ApiError ? error.code : ""));

  // @ts-expect-error: the types are the contract's, and not any
  match.state.no_such_field;
  // @ts-expect-error: likewise
  return () => duel.api.GET("/v1/no/such/route");
}

main(document.getElementById("root") ?? document.body);
