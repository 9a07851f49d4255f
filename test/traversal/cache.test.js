import { rmSync } from "node:fs";
import { generateKey, inspectSignature, openKey, verify } from "merklesig";
import { fileStore } from "merklesig/node";
import { describe, expect, test, vi } from "vitest";
import { standardCatalog } from "../../src/algorithms/catalog.ts";
import { openKeyIn } from "../../src/keys/create.ts";
import { signerCore } from "../../src/wasm/signer.ts";
import { FULL, refusal, useScratch } from "../stores/support/scratch.js";
import { flipped } from "../support/keys.js";
import { HSS, HSS3, hex, LMS, makeKey, openStore, progressOf } from "./support.js";

const { at, moveTo } = useScratch();

/** The leaves that each of `count` signatures computes. From src/, to watch the module. */
async function leavesBySignature(store, count, fresh) {
  const nodes = vi.spyOn(signerCore(), "nodes");
  const counts = [];
  for (let key; counts.length < count; nodes.mockClear()) {
    if (fresh || !key) key = await openKeyIn(standardCatalog, store);
    await key.sign("message", { workers: 0 });
    counts.push(nodes.mock.calls.reduce((sum, [, , , , leaves]) => sum + leaves, 0));
  }
  return counts;
}
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe.each([
  ["one process", false],
  ["a fresh process for each", true],
])("the next tree, with signatures from %s", (_, fresh) => {
  test("grows a job at a time on every level, and no leaf is computed twice", async () => {
    const store = openStore();
    await makeKey(HSS3, { store });
    const counts = await leavesBySignature(store, 1024 + 32, fresh);
    // A job is 4 of a tree's 32 leaves. Those of two levels may fall together.
    expect(Math.max(...counts)).toBeLessThanOrEqual(8);
    expect(sum(counts)).toBe(1024 + 32 + 32);
    expect([counts[32], counts[1024]]).toEqual([0, 0]);
  });

  test("is spread over what is left of the tree in which a split part starts", async () => {
    const [key, store] = [await makeKey("HSS-SHA256_M24_H5_W1/H10_W1"), openStore()];
    await key.split(1024 + 40, store);
    const [first, ...rest] = await leavesBySignature(store, 60, fresh);
    // The part's first signature builds the tree that it starts in.
    expect(first).toBe(1024 + 64);
    expect([Math.max(...rest), sum(rest)]).toEqual([64, 1024 - 64]);
  });

  test("is not built by a part that ends before it", async () => {
    const store = openStore();
    await (await makeKey(HSS, { store })).split(1024 - 32, openStore());
    expect(sum(await leavesBySignature(store, 32, fresh))).toBe(0);
  });
});

test("eight levels keep to slots 0 to 15", async () => {
  const store = openStore();
  const key = await makeKey(`HSS-SHA256_M24_${Array(8).fill("H5_W1").join("/")}`, {
    store,
    index: 2 ** 35 - 2,
  });
  for (let i = 0; i < 2; i++) await key.sign("");
  expect([...store.cache.keys()].sort((a, b) => a - b)).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15,
  ]);
  expect(await progressOf(async (work) => (await openKey(store)).sign("", work))).toBe(0);
});

test("a missing cache is rebuilt with progress, and cancelling that spends no index", async () => {
  const store = openStore();
  await makeKey(HSS, { store, index: 40 });
  store.cache.delete(9);
  const [key, stop] = [await openKey(store), new AbortController()];
  await expect(key.sign("", { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(
    /abort/i,
  );
  expect(await store.next()).toBe(40);
  expect(await progressOf((work) => key.sign("", work))).toBe(32);
});

test.each([false, true])(
  "a key that may not sign says so before any rebuild (forward-secure: %s)",
  async (forwardSecure) => {
    await makeKey(LMS, { store: fileStore(at("key")), forwardSecure });
    rmSync(at("key.0.cache"));
    moveTo("runner");
    const onProgress = vi.fn();
    await refusal((await openKey(fileStore(at("key")))).sign("", { onProgress }), "KEY_NOT_ADOPTED");
    expect(onProgress).not.toHaveBeenCalled();
  },
);

test("damage to any byte of any slot changes no signature, on either side of a boundary", async () => {
  const name = "HSS-SHA256_M24_H5_W1/H5_W1";
  const store = openStore();
  const key = await makeKey(name, { store, index: 29 });
  await key.sign("");
  const [record, sound] = [await store.read(), new Map(store.cache)];
  const three = async (signer) => (await Promise.all([0, 1, 2].map(() => signer.sign("")))).map(hex).join();
  const expected = await three(key);
  // The top tree, the current tree and a part of the next.
  expect([...sound].map(([slot, bytes]) => [slot, bytes.length])).toEqual([
    [0, 32 + 63 * 24],
    [1, 32 + 63 * 24],
    [9, 32 + 12 * 24],
  ]);

  async function check(slot, bytes) {
    const copy = openStore();
    await copy.create(record);
    for (const entry of new Map(sound).set(slot, bytes)) copy.cache.set(...entry);
    expect((await three(await openKey(copy))) === expected).toBe(true);
  }
  for (const [slot, bytes] of sound) {
    // No key signs the top root, so its tree gets a sample by default.
    for (let byte = 0; byte < bytes.length; byte += slot || FULL ? 1 : 17)
      await check(slot, bytes.with(byte, bytes[byte] ^ 0x10));
    for (const length of [0, 31, 32, 32 + 24, bytes.length - 24]) await check(slot, bytes.slice(0, length));
    for (const other of sound.values()) await check(slot, other);
  }
});

describe("an opened key's first signature", () => {
  test.each([LMS, "XMSSMT-SHA2_20/4_192"])(
    "of %s reads one path of the top tree, and its second the rest",
    async (name) => {
      const store = openStore();
      const first = await makeKey(name, { store, index: 21 });
      const [parts, whole] = [vi.spyOn(store, "readCacheAt"), vi.spyOn(store, "readCache")];
      const reads = () => [parts, whole].map(({ mock }) => mock.calls.filter(([slot]) => slot === 0).length);
      const key = await openKey(store);
      expect(await verify(first.publicKey, "", await key.sign(""))).toBe(true);
      expect([reads(), parts.mock.calls[0][1].length]).toEqual([[1, 0], 6]);
      for (let i = 0; i < 3; i++) await key.sign("");
      expect(reads()).toEqual([1, 1]);
    },
  );

  test("is the same whichever node is damaged, and from another key's cache", async () => {
    const [store, other] = [openStore(), openStore()];
    const key = await makeKey(LMS, { store, index: 21 });
    await generateKey(LMS, { store: other });
    const [record, sound] = [await store.read(), store.cache.get(0)];
    const expected = hex(await key.sign(""));
    const damaged = Array.from({ length: 63 }, (_, node) => flipped(sound, 8 * (32 + 24 * node) + node));
    let rebuilds = 0;
    for (const bytes of [...damaged, sound.slice(0, -49), other.cache.get(0)]) {
      const copy = openStore();
      await copy.create(record);
      copy.cache.set(0, bytes);
      const sign = async (work) => expect(hex(await (await openKey(copy)).sign("", work))).toBe(expected);
      if (await progressOf(sign)) rebuilds++;
    }
    // The leaf, its five siblings, and the last two.
    expect(rebuilds).toBe(8);
  });

  test("takes the right path when another signer gets its index", async () => {
    const store = openStore();
    const { publicKey } = await makeKey(LMS, { store });
    const { readCacheAt } = store;
    store.readCacheAt = (...parts) => store.skipTo(7).then(() => readCacheAt(...parts));
    const signature = await (await openKey(store)).sign("");
    expect(await inspectSignature(publicKey, "", signature)).toMatchObject({ valid: true, index: 7n });
  });

  test("leaves damage elsewhere to the second, whose rebuild can be cancelled at no cost", async () => {
    const store = openStore();
    await makeKey(HSS, { store });
    store.cache.get(0)[32 + 24 * 20] ^= 1;
    const [key, stop] = [await openKey(store), new AbortController()];
    expect(await progressOf((work) => key.sign("", work))).toBe(0);
    await expect(key.sign("", { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(
      /abort/i,
    );
    expect(await store.next()).toBe(1);
  });
});

test("a forward-secure key does not take paths from a cache that was rebuilt further on", async () => {
  const [ahead, behind] = [openStore(), openStore()];
  await makeKey(LMS, { store: ahead, forwardSecure: true, index: 20 });
  const { publicKey } = await makeKey(LMS, { store: behind, forwardSecure: true, index: 3 });
  ahead.cache.clear();
  await (await openKey(ahead)).sign("");
  behind.cache.set(0, ahead.cache.get(0));
  expect(await verify(publicKey, "", await (await openKey(behind)).sign(""))).toBe(true);
});
