/**
 * The thin verifiers. Each name is an entry under `merklesig/verify/` and a module in `wasm/prebuilt/`.
 * `entry` is its file in `src/thin/`, and `features` are those of the Rust core.
 * @type {Record<string, { entry: string, features: string[] }>}
 */
export const THIN = {
  "xmss-sha256": { entry: "xmss", features: ["xmss", "sha256"] },
  "xmss-sha512": { entry: "xmss", features: ["xmss", "sha512"] },
  "xmss-shake": { entry: "xmss", features: ["xmss", "keccak"] },
  "lms-sha256": { entry: "lms", features: ["lms", "sha256"] },
  "lms-shake": { entry: "lms", features: ["lms", "keccak"] },
  "slh-dsa-sha256": { entry: "slh-dsa", features: ["slh-dsa", "sha256"] },
  "slh-dsa-sha512": { entry: "slh-dsa", features: ["slh-dsa", "sha256", "sha512"] },
  "slh-dsa-shake": { entry: "slh-dsa", features: ["slh-dsa", "keccak"] },
  "sphincs-sha256": { entry: "sphincs", features: ["sphincs-plus", "sha256"] },
  "sphincs-sha512": { entry: "sphincs", features: ["sphincs-plus", "sha256", "sha512"] },
  "sphincs-shake": { entry: "sphincs", features: ["sphincs-plus", "keccak"] },
  "sphincs-haraka": { entry: "sphincs", features: ["haraka"] },
};

/** The exports of a thin verifier's module. The build cuts each name to its first letter, on both sides. */
export const THIN_EXPORTS = ["memory", "window", "plan", "start", "update", "finish", "check"];

/**
 * Every WASM module. A signer is built for speed and has wasm-bindgen's glue; a verifier is built for size.
 * A scalar module has no SIMD, and is kept only as its translation into JavaScript.
 * @type {Record<string, { signer?: boolean, scalar?: boolean, entry?: string, features: string[] }>}
 */
export const MODULES = {
  signer: { signer: true, features: ["standard"] },
  haraka: { signer: true, features: ["haraka"] },
  research: { signer: true, features: ["research"] },
  verifier: { features: ["standard"] },
  "verifier-haraka": { features: ["haraka"] },
  portable: { scalar: true, features: ["standard"] },
  "portable-haraka": { scalar: true, features: ["haraka"] },
  ...THIN,
};
