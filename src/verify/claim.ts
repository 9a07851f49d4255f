// The checks that come before the message is read. Every verifier makes them here.

import type { Named } from "../algorithms/names.ts";
import { MerklesigError } from "../errors.ts";
import type { PublicKey } from "../types.ts";
import { MALFORMED_KEY, NOT_BUILT } from "../wasm/layout.ts";
import { type Core, plan, plannedSpec } from "../wasm/window.ts";

export const COUNTER_BYTES = 8;

/** The numbers of a spec that a key alone settles: HSS's lower levels are only in the signature. */
const KEY_NUMBERS = 6;

export function notCovered(): never {
  throw new MerklesigError("UNSUPPORTED_ALGORITHM", "Not in this verifier: use merklesig/verify");
}

/** Whether `plan` accepted a signature. Throws if it found the key at fault. */
export function accepted(refusal: number, publicKey: PublicKey): boolean {
  if (refusal === NOT_BUILT) notCovered();
  if (refusal === MALFORMED_KEY) {
    throw new MerklesigError("INVALID_KEY", `publicKey.bytes must be a raw ${publicKey.algorithm} key`);
  }
  return !refusal;
}

/**
 * Plans a signature, without its rapid counter. Throws if the key is at fault, and otherwise says whether
 * the signature has the shape that the key and its name call for.
 */
export function admit(core: Core, { spec }: Named, publicKey: PublicKey, signature: Uint8Array): boolean {
  const refusal = plan(core, spec, publicKey.bytes, signature);
  const found = plannedSpec(core);
  const agrees = (number: number, i: number) => number === found[i];
  const wrongKey = refusal !== NOT_BUILT && !spec.slice(0, KEY_NUMBERS).every(agrees);
  return accepted(wrongKey ? MALFORMED_KEY : refusal, publicKey) && spec.every(agrees);
}

/** A signature's standard part and its rapid counter. Rapid is the key's property, never a guess from the length. */
export function separate({ rapid }: Pick<Named, "rapid">, signature: Uint8Array): [Uint8Array, Uint8Array] {
  const end = rapid ? -COUNTER_BYTES : signature.length;
  return [signature.subarray(0, end), signature.subarray(end)];
}
