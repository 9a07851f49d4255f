import { isHaraka, parseName } from "../algorithms/names.ts";
import type { Message, PublicKey, VerifyOptions } from "../types.ts";
import { type Verifiers, verifyWith } from "../verify/verify.ts";
import { lazily } from "../wasm/lazy.ts";
import { verifierCore } from "../wasm/verifier.ts";
import { instantiate } from "../wasm/window.ts";

export { type ErrorCode, MerklesigError } from "../errors.ts";
export type { Message, PreHash, PublicKey, VerifyOptions } from "../types.ts";

const harakaCore = /* @__PURE__ */ lazily(
  () => import("../../wasm/prebuilt/verifier-haraka.wasm"),
  instantiate,
);

const verifiers: Verifiers = {
  parse: parseName,
  core: ({ spec }) => (isHaraka(spec) ? harakaCore() : verifierCore()),
};

/** A wrong or malformed signature is `false`. A malformed key or option rejects. */
export const verify = (
  publicKey: PublicKey,
  message: Message,
  signature: Uint8Array,
  options?: VerifyOptions,
): Promise<boolean> => verifyWith(verifiers, { publicKey, message, signature, options });
