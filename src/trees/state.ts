// A record's `state`: empty for a plain cached key, and otherwise
//
//     traversal (0 cached, 1 BDS, 2 balanced) ‖ forward-secure (0 or 1) ‖ count of parts ‖ fields(index, parts...)

import { wipe } from "../bytes.ts";
import { keyDamaged } from "../stores/errors.ts";
import { indexOf, joinFields, splitFields, textField } from "../stores/fields.ts";
import type { KeyRecord } from "../stores/store.ts";
import type { Traversal } from "../types.ts";

export const TRAVERSALS: readonly Traversal[] = ["cached", "bds", "balanced"];

export interface Mode {
  traversal: Traversal;
  forwardSecure: boolean;
}

export interface State {
  /** The index that the parts, and a forward-secure seed, stand at. The record's `next` may be past it. */
  index: bigint;
  parts: Uint8Array[];
}

export const stateDamaged = () =>
  keyDamaged("The key", "its traversal state does not fit its algorithm or its index. Restore a backup");

export function modeOf({ state }: KeyRecord): Mode {
  const [traversal = 0, forward = 0] = state;
  if (traversal >= TRAVERSALS.length || forward > 1 || (state.length > 0 && traversal + forward === 0)) {
    throw stateDamaged();
  }
  return { traversal: TRAVERSALS[traversal], forwardSecure: forward === 1 };
}

export const encodeState = ({ traversal, forwardSecure }: Mode, { index, parts }: State): Uint8Array =>
  joinFields([TRAVERSALS.indexOf(traversal), +forwardSecure, parts.length], [textField(index), ...parts]);

/** A copy of the state, which must be in this mode, have so many parts, and not be past `next`. */
export function decodeState(record: KeyRecord, mode: Mode, count: number, next: bigint): State {
  const { traversal, forwardSecure } = modeOf(record);
  if (traversal !== mode.traversal || forwardSecure !== mode.forwardSecure || record.state[2] !== count) {
    throw stateDamaged();
  }
  const [[digits, ...parts]] = splitFields(record.state.subarray(3), 1 + count, "The key");
  const index = indexOf(digits);
  if (index < 0n || index > next) throw stateDamaged();
  return { index, parts };
}

/** Wipes a copy of a forward-secure key's record, which must not wait for the garbage collector. */
export function forget({ secret, state }: Pick<KeyRecord, "secret" | "state">): void {
  if (state[1] === 1) wipe(secret, state);
}
