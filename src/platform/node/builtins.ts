// Node's own modules. An `import` of one makes a module that evaluates every lazy export, streams and WebCrypto
// included, which would take a fresh signer longer than its signature does.

/** @internal */
export const fs = /* @__PURE__ */ process.getBuiltinModule("node:fs");
/** @internal */
export const paths = /* @__PURE__ */ process.getBuiltinModule("node:path");
/** Takes 10 ms to load, and a key without a passphrase never needs it. @internal */
export const nodeCrypto = () => process.getBuiltinModule("node:crypto");
