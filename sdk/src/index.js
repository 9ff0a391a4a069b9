export { connect, Duel } from "./duel.js";
export { ApiError, unwrap } from "./errors.js";
