// The contract's server is "/", which is wrong behind a proxy that adds a path prefix.
const servers = [{ url: new URL(".", location.href).href.replace(/\/$/, "") }];

/** @type {(update: (contract: object) => unknown) => (contract: object) => unknown} */
const updateJsonSpec = (update) => (contract) => update({ ...contract, servers });

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#contract",
  plugins: [() => ({ statePlugins: { spec: { wrapActions: { updateJsonSpec } } } })],
  // The default sends the contract's address to a validator on another host.
  validatorUrl: null,
});
