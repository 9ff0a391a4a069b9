export { ApiError } from "digitduel";
export const newKey = () => "";
