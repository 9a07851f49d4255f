// How a thin verifier hashes a message: a short one in its core, and a long one with the platform's hash.

import { streamingHash } from "#platform/hash";
import { concat, totalLength } from "../bytes.ts";
import { MOST_AT_ONCE } from "../platform/platform.ts";
import { CHUNK, CHUNK_BYTES } from "../wasm/layout.ts";
import { type Core, type Hash, planned, update, view } from "../wasm/window.ts";

/** Set by scripts/build.js, so that a verifier carries only the way that it can take. */
declare const PLATFORM_HASH: "node" | "web" | "none";

type Verdict = boolean | Promise<boolean>;

/**
 * Leaves the digest of `parts` at the start of the core's chunk, and calls `next` before anything else can use the core.
 * The parts are read before this returns, so their owner may reuse them at once.
 */
export function withDigest(core: Core, hash: Hash, parts: Uint8Array[], next: () => Verdict): Verdict {
  if (PLATFORM_HASH === "node") {
    const digest = streamingHash(hash, totalLength(parts))?.finish(parts);
    if (digest) {
      view(core).set(digest, CHUNK);
      return next();
    }
  }
  // `digestAtOnce` would take `slh-dsa-sha256` past its size budget.
  // A page on plain HTTP has no `subtle`, and an engine outside a browser may have no `crypto`.
  if (
    PLATFORM_HASH === "web" &&
    totalLength(parts) > CHUNK_BYTES &&
    totalLength(parts) < MOST_AT_ONCE &&
    globalThis.crypto?.subtle
  ) {
    // Other calls may use the core meanwhile. Its window holds the key, the signature and the plan.
    const kept = view(core).slice();
    // SHA-256 is function 1, and SHA-512 is 3.
    return crypto.subtle.digest(`SHA-${128 * hash.function + 128}`, concat(parts)).then((digest) => {
      view(core).set(kept);
      view(core).set(new Uint8Array(digest), CHUNK);
      return next();
    });
  }
  core.start(hash.function);
  update(core, parts);
  core.finish(hash.length);
  return next();
}

/** Whether the signature that the core has planned holds for the message in `parts`. */
export function checkMessage(core: Core, parts: Uint8Array[]): Verdict {
  const plan = planned(core);
  return withDigest(core, plan, [plan.prefix, ...parts, plan.suffix], () => !!core.check());
}
