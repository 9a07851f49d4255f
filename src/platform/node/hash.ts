import type { Hash } from "../../wasm/window.ts";
import type { DigestAtOnce, StreamingHash } from "../platform.ts";

/** By the core's function number, from 1. */
const NAMES = ["sha256", "sha384", "sha512", "sha224", "sha512-224", "sha512-256"].concat([
  "sha3-224",
  "sha3-256",
  "sha3-384",
  "sha3-512",
  "shake128",
  "shake256",
]);

/** Below this, WASM is done before the platform's hash has been set up. */
const SHORT = 2048;
/** Loading `node:crypto` takes 3 to 15 ms. So WASM hashes this much first, and a script with one manifest never does. */
let allowance = 1 << 20;

/** The platform's hash, if it has the function and is the faster way for `size` bytes. */
export function streamingHash(plan: Hash, size: number): StreamingHash | undefined {
  const name = NAMES[plan.function - 1];
  if (!name || size <= SHORT) return;
  allowance -= size;
  if (allowance >= 0) return;
  const { createHash } = process.getBuiltinModule("node:crypto");
  const hash = createHash(name, name.startsWith("shake") ? { outputLength: plan.length } : undefined);
  const update = (bytes: Uint8Array) => {
    // OpenSSL's binding takes less than 2 GiB at a time.
    // biome-ignore lint/complexity/useLiteralKeys: a thin verifier's build shortens every `update` that is not quoted.
    for (let at = 0; at < bytes.length; at += 1 << 30) hash["update"](bytes.subarray(at, at + (1 << 30)));
  };
  return {
    update,
    finish(parts) {
      parts.forEach(update);
      return hash.digest().subarray(0, plan.length);
    },
  };
}

export const digestAtOnce: DigestAtOnce = () => undefined;
