// The package's types: what it exports, and every type of the API's contract.

export type * from "./contract.js";
export type { Options } from "./duel.js";
export * from "./index.js";
export type { Live } from "./live.js";
export type { LiveMatch } from "./match.js";
export type { Unanswered } from "./outbox.js";
export type { LiveRoom } from "./room.js";
