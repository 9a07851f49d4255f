import { createHash } from "node:crypto";
import { memoryStore } from "merklesig";
import { keyFromSeed } from "merklesig/hazmat";
import { algorithmInfo } from "merklesig/research";

export const LMS = "LMS-SHA256_M24_H5_W2";
export const LMS10 = "LMS-SHA256_M24_H10_W1";
export const HSS = "HSS-SHA256_M24_H5_W1/H5_W2";
export const HSS3 = "HSS-SHA256_M24_H5_W1/H5_W1/H5_W2";

export const seedFor = (name) =>
  new Uint8Array(
    createHash("shake256", { outputLength: algorithmInfo(name).seedBytes })
      .update(name)
      .digest(),
  );

/** The same key every time. */
export const makeKey = (name, options) =>
  keyFromSeed(name, seedFor(name), { index: 0, workers: 0, ...options });

export const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** A memoryStore whose cache lies open, and which can skip ahead as a ledger makes a restored backup do. */
export function openStore() {
  const inner = memoryStore();
  const cache = new Map();
  return {
    ...inner,
    cache,
    readCache: async (slot) => cache.get(slot)?.slice(),
    readCacheAt: async (slot, offsets, length) =>
      cache.has(slot) ? offsets.map((offset) => cache.get(slot).slice(offset, offset + length)) : undefined,
    writeCache: async (slot, bytes) => void cache.set(slot, bytes.slice()),
    skipTo: (next) =>
      inner.update((record) => ({ ...record, range: { ...record.range, next: BigInt(next) } })),
    next: async () => Number((await inner.read()).range.next),
  };
}

/** The total of the last progress report that `action` makes, or 0. */
export async function progressOf(action) {
  let [done, total] = [0, 0];
  await action({ onProgress: (...report) => ([done, total] = report) });
  if (done !== total) throw new Error(`Progress stopped at ${done} of ${total}`);
  return total;
}
