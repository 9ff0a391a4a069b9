/** crypto.randomUUID is not available over plain HTTP. */
export const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
