/** The parts of the store contract that are the same wherever the record is kept. */
import { wipe } from "../bytes.ts";
import { MerklesigError } from "../errors.ts";
import type { IndexRange, KeyDescription, KeyRecord, Store } from "./store.ts";

export type StatefulRecord = KeyRecord & { range: IndexRange };

/** Eight HSS levels of height 25. */
const MAX_INDICES = 1n << 200n;
const MAX_NAME_LENGTH = 255;
export const MAX_CACHE_BYTES = 9 << 20;

export const isRange = ({ next, end }: IndexRange): boolean =>
  typeof next === "bigint" && typeof end === "bigint" && 0n <= next && next <= end && end <= MAX_INDICES;

export function checkRange({ range }: KeyRecord): void {
  if (range && !isRange(range)) {
    throw new MerklesigError("INVALID_ARGUMENT", `${range.next} to ${range.end} is not a range of indices.`);
  }
}

/** Not `slice`, which on a Buffer shares memory. */
export const copyRecord = ({ algorithm, publicKey, secret, range, state }: KeyRecord): KeyRecord => ({
  algorithm,
  publicKey: new Uint8Array(publicKey),
  secret: new Uint8Array(secret),
  ...(range && { range: { ...range } }),
  state: new Uint8Array(state),
});

export function checkStateful(record: KeyRecord): asserts record is StatefulRecord {
  if (!record.range) throw new MerklesigError("INVALID_ARGUMENT", "A stateless key has no state to update.");
}

/** Runs `change`, and refuses a result that would bring an index back. */
export function applyChange(record: KeyRecord, change: (record: KeyRecord) => KeyRecord): StatefulRecord {
  checkStateful(record);
  const { share, next, end } = record.range;
  const changed = change(record);
  checkStateful(changed);
  const { range } = changed;
  if (!isRange(range) || range.share !== share || range.next < next || range.end > end) {
    throw new MerklesigError("INVALID_ARGUMENT", "An update may only narrow a key's range of indices.");
  }
  return changed;
}

/** The public facts of a store's key. Needs no passphrase. */
export async function describeStore(store: Store): Promise<KeyDescription> {
  if (store.describe) return store.describe();
  const { algorithm, publicKey, range, secret, state } = await store.read();
  wipe(secret, state);
  return { algorithm, publicKey, range, encrypted: false };
}

/** Lone surrogates all turn into U+FFFD on their way to a database, so that two names would be one. */
export function checkName(name: string): void {
  if (typeof name !== "string" || !name || name.length > MAX_NAME_LENGTH || /[\0\p{Surrogate}]/u.test(name)) {
    throw new MerklesigError(
      "INVALID_ARGUMENT",
      `A key's name must be text of 1 to ${MAX_NAME_LENGTH} characters, without NUL.`,
    );
  }
}

export function checkStore(store: unknown): Store {
  if (typeof (store as Store | undefined)?.update !== "function") {
    throw new MerklesigError(
      "INVALID_ARGUMENT",
      "store must be a store, such as fileStore(path) or memoryStore()",
    );
  }
  return store as Store;
}

export function newRange(next: bigint, end: bigint): IndexRange {
  const random = crypto.getRandomValues(new Uint8Array(16));
  return { share: Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join(""), next, end };
}
