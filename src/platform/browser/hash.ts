import { concat } from "../../bytes.ts";
import type { Hash } from "../../wasm/window.ts";
import { type DigestAtOnce, MOST_AT_ONCE, type StreamingHash } from "../platform.ts";

/** WebCrypto cannot stream. */
export const streamingHash = (_plan: Hash, _size: number): StreamingHash | undefined => undefined;

/** The trip to WebCrypto's thread pays from about here. */
const LEAST = 1 << 15;

export const digestAtOnce: DigestAtOnce = (plan, parts) => {
  const name = ["SHA-256", "SHA-384", "SHA-512"][plan.function - 1];
  const size = parts[1].length;
  // A page on plain HTTP has no `subtle`, and an engine outside a browser may have no `crypto`.
  if (!name || size < LEAST || size > MOST_AT_ONCE || !globalThis.crypto?.subtle) return;
  const input = concat(parts);
  const pending = crypto.subtle.digest(name, input);
  input.fill(0, 0, parts[0].length);
  return pending.then((digest) => new Uint8Array(digest, 0, plan.length));
};
