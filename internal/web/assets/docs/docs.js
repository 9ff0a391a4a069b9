// The contract's server is "/", which is wrong behind a proxy that adds a path prefix.
const servers = [{ url: new URL(".", location.href).href.replace(/\/$/, "") }];

/** @type {(update: (contract: object) => unknown) => (contract: object) => unknown} */
const updateJsonSpec = (update) => (contract) => update({ ...contract, servers });

/** @typedef {{value: string, pathMethod: [path: string, method: string]}} Choice */

/**
 * Swagger UI keeps the fields of a form as the body when another media type is chosen, in place of that type's example.
 * @type {(choose: (choice: Choice) => unknown, system: any) => (choice: Choice) => void}
 */
const setRequestContentType = (choose, system) => (choice) => {
  const { pathMethod } = choice;
  const wasForm = system.oas3Selectors.requestContentType(...pathMethod) === "multipart/form-data";
  choose(choice);
  if (wasForm) system.oas3Actions.setRequestBodyValue({ value: undefined, pathMethod });
};

const statePlugins = { spec: { wrapActions: { updateJsonSpec } }, oas3: { wrapActions: { setRequestContentType } } };

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#contract",
  plugins: [() => ({ statePlugins })],
  // The default sends the contract's address to a validator on another host.
  validatorUrl: null,
});
