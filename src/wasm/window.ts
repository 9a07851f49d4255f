// The other side of wasm/verifier/src/lib.rs: a few plain exports, and one fixed window of memory.

import { isBytes } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import {
  CHUNK,
  CHUNK_BYTES,
  HASHER,
  KEY,
  MAX_KEY,
  MAX_SIGNATURE,
  PLAN,
  PLANNED_SPEC,
  PREFIX,
  SIGNATURE,
} from "./layout.ts";

export interface Core {
  memory: WebAssembly.Memory;
  window(): number;
  plan(keyBytes: number, signatureBytes: number): number;
  /** A thin verifier's needs no sizes. */
  check(keyBytes?: number, signatureBytes?: number): number;
  start(hashFunction: number): number;
  update(bytes: number): void;
  finish(bytes: number): void;
}

/** A function, cut to `length`. */
export interface Hash {
  /** The last arc of the hash's NIST OID. */
  function: number;
  length: number;
}

/** The digest is the hash of `prefix ‖ message ‖ suffix`. */
export interface Plan extends Hash {
  prefix: Uint8Array;
  suffix: Uint8Array;
}

/** Made for each use, since a signer's memory can grow. */
export const view = (core: Core): Uint8Array<ArrayBuffer> =>
  new Uint8Array(core.memory.buffer, core.window());

export function blocked(cause: unknown): never {
  throw new MerklesigError(
    "WASM_UNAVAILABLE",
    `Needs WebAssembly SIMD and CSP 'wasm-unsafe-eval', or use merklesig/verify/portable: ${cause}`,
    { cause },
  );
}

export function instantiate(compile: () => WebAssembly.Module): Core {
  try {
    return new WebAssembly.Instance(compile()).exports as unknown as Core;
  } catch (cause) {
    blocked(cause);
  }
}

/**
 * Loads a key and a signature, checks their sizes and types, and plans the digest.
 * An input that is not bytes, or would overflow the window, is as malformed as an empty one, and counts as that.
 */
export function plan(core: Core, spec: ArrayLike<number>, key: Uint8Array, signature: Uint8Array): number {
  const window = view(core);
  const load = (bytes: Uint8Array, at: number, most: number) => {
    if (!isBytes(bytes) || bytes.length > most) return 0;
    window.set(bytes, at);
    return bytes.length;
  };
  window.fill(0, 0, CHUNK).set(spec);
  return core.plan(load(key, KEY, MAX_KEY), load(signature, SIGNATURE, MAX_SIGNATURE));
}

/** Reads the core's `Plan`. The result shares `bytes`. */
export function readPlan(bytes: Uint8Array): Plan {
  const end = PREFIX + bytes[8] + 256 * bytes[9];
  return {
    function: bytes[0],
    length: bytes[4],
    prefix: bytes.subarray(PREFIX, end),
    suffix: bytes.subarray(end, end + bytes[12]),
  };
}

/** Holds until the core is next used for anything but hashing. */
export const planned = (core: Core): Plan => readPlan(view(core).subarray(PLAN));

/** The set that the planned key and signature belong to. */
export const plannedSpec = (core: Core): Uint8Array => view(core).slice(PLANNED_SPEC, PLAN + PREFIX);

/** Feeds the hash that `core.start` began. */
export function update(core: Core, parts: readonly Uint8Array[]): void {
  const window = view(core);
  for (const part of parts) {
    for (let at = 0; at < part.length; at += CHUNK_BYTES) {
      // A view of a short array would first move it off the heap, which costs more than hashing it.
      const chunk = part.length > CHUNK_BYTES ? part.subarray(at, at + CHUNK_BYTES) : part;
      window.set(chunk, CHUNK);
      core.update(chunk.length);
    }
  }
}

export function finish(core: Core, length: number): Uint8Array {
  core.finish(length);
  return view(core).slice(CHUNK, CHUNK + length);
}

/** Checks the key and signature that `plan` last accepted. */
export function check(core: Core, key: Uint8Array, signature: Uint8Array, digest: Uint8Array): boolean {
  view(core).set(digest, CHUNK);
  return core.check(key.length, signature.length) === 1;
}

/** The hash state, as plain bytes in the core's memory. */
export const hashState = (core: Core): Uint8Array => view(core).subarray(HASHER, HASHER + 32 + 16 * 354);

/** Wipes what a hash with a secret prefix left behind. */
export function wipeHash(core: Core): void {
  hashState(core).fill(0);
  view(core).fill(0, CHUNK, CHUNK + 256);
}
