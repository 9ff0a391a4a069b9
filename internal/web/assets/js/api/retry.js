export { pause } from "../ui/time.js";
