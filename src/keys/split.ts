// Handing the last indices of a key to another store.

import { NO_BYTES } from "../bytes.ts";
import { MerklesigError } from "../errors.ts";
import { checkStore, copyRecord, newRange } from "../stores/rules.ts";
import type { KeyRecord, Store } from "../stores/store.ts";
import { TOP_SLOT } from "../trees/sealed.ts";
import type { PublicKey } from "../types.ts";
import { rangeOf } from "./reserve.ts";

export const indivisible = () =>
  new MerklesigError(
    "INVALID_ARGUMENT",
    "A key made with traversal or forwardSecure signs strictly in order, from one store, and cannot be split.",
  );

/** The range leaves the source before it reaches the target, so a crash between the two can only lose it. */
export async function handOver(
  publicKey: PublicKey,
  source: Store,
  count: number | bigint,
  target: Store,
): Promise<KeyRecord> {
  if (!(typeof count === "bigint" || Number.isSafeInteger(count)) || count < 1) {
    throw new MerklesigError("INVALID_ARGUMENT", "count must be a whole number of signatures, from 1");
  }
  await checkStore(target).checkVacant({ stateful: true });
  let part!: KeyRecord;
  await source.update((record) => {
    const range = rangeOf(record, publicKey);
    const end = range.end - BigInt(count);
    if (end < range.next) {
      throw new MerklesigError(
        "KEY_EXHAUSTED",
        `The key has only ${range.end - range.next} signatures left to hand over`,
      );
    }
    part = { ...copyRecord(record), state: NO_BYTES, range: newRange(end, range.end) };
    return { ...record, range: { ...range, end } };
  });
  await target.create(part, "split");
  // The top tree is the same in every part.
  const top = await source.readCache(TOP_SLOT);
  if (top) await target.writeCache(TOP_SLOT, top);
  return part;
}
