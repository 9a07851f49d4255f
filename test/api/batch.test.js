import { algorithmInfo, verifyBatch } from "merklesig";
import { keyFromSeed } from "merklesig/hazmat";
import { describe, expect, test } from "vitest";
import { flipped, HSS, inChunks, LMS, noise, outcome, SLH_DSA, seededKey, XMSSMT } from "../support/keys.js";

/** Items by two keys, so that neighbouring lanes differ in their seeds too. */
async function itemsOf(name, count) {
  const { seedBytes, stateful } = algorithmInfo(name);
  const keys = [
    await seededKey(name),
    await keyFromSeed(name, noise("other", seedBytes), { index: stateful ? 17 : undefined }),
  ];
  const items = [];
  for (let i = 0; i < count; i++) {
    const [key, message] = [keys[i % 2], noise(i, i)];
    items.push({ publicKey: key.publicKey, message, signature: await key.sign(message) });
  }
  return items;
}

const SETS = [
  LMS,
  `${HSS}+rapid`,
  XMSSMT,
  SLH_DSA,
  "SLH-DSA-SHA2-192f",
  "SPHINCS+-SHAKE-128f-robust",
  "SPHINCS+C-SHA2-128f-simple",
];
const good = {};
for (const name of SETS) good[name] = await itemsOf(name, 5);
const spoiled = (item) => ({ ...item, signature: flipped(item.signature, -100) });

describe.each(SETS)("%s", (name) => {
  test("a bad signature in any lane, or after the last full group, is the only one that fails", async () => {
    for (let bad = -1; bad < 5; bad++) {
      const items = good[name].map((item, i) => (i === bad ? spoiled(item) : item));
      expect(await verifyBatch(items)).toEqual(items.map((_, i) => i !== bad));
    }
  });

  test("neighbours cannot lend each other a key or a message", async () => {
    const items = good[name].slice(0, 4);
    for (const field of ["publicKey", "message"]) {
      const swapped = items.map((item, i) => ({ ...item, [field]: items[i ^ 1][field] }));
      expect(await verifyBatch(swapped)).toEqual([false, false, false, false]);
    }
  });
});

test.each([0, 2, undefined])(
  "a mixed batch keeps its order on %s workers, and counts every item",
  async (workers) => {
    const all = Object.values(good).flat();
    const items = Array.from({ length: 150 }, (_, i) => all[(11 * i) % all.length]).concat(
      Array(200).fill(good[LMS][1]),
    );
    const expected = Array.from(noise(1, items.length), (byte) => byte > 20);
    const progress = [];
    const onProgress = (...call) => progress.push(call);
    const verdicts = await verifyBatch(
      items.map((item, i) => (expected[i] ? item : spoiled(item))),
      { workers, onProgress },
    );
    expect(verdicts).toEqual(expected);
    expect(progress.at(-1)).toEqual([350, 350]);
  },
);

test("an item that verify would reject is false, and spoils no other", async () => {
  const [item] = good[LMS];
  const bad = [
    undefined,
    null,
    "item",
    {},
    { ...item, publicKey: { ...item.publicKey, algorithm: "RSA" } },
    { ...item, publicKey: { algorithm: "LMS", bytes: new Uint8Array(3) } },
    { ...item, signature: "signature" },
    { ...item, signature: item.signature.subarray(1) },
    { ...item, message: 5 },
    { ...item, message: new ReadableStream({ pull: (controller) => controller.error(new Error("lost")) }) },
    { ...item, context: "a" },
  ];
  expect(await verifyBatch(bad.flatMap((wrong) => [wrong, item]))).toEqual(bad.flatMap(() => [false, true]));
  const progress = [];
  expect(await verifyBatch(new Array(2), { onProgress: (...call) => progress.push(call) })).toEqual([
    false,
    false,
  ]);
  expect(progress).toEqual([[2, 2]]);
});

test("HSS keys that differ only below their top level share no lanes", async () => {
  const others = await itemsOf("HSS-SHA256_M24_H5_W2/H5_W1+rapid", 5);
  const items = good[`${HSS}+rapid`].flatMap((item, i) => [item, others[i]]);
  expect(await verifyBatch(items)).toEqual(Array(10).fill(true));
});

test("each item has its own context and pre-hash", async () => {
  const key = await seededKey(SLH_DSA);
  const modes = [{}, { context: "a" }, { preHash: "SHA2-256" }];
  const signatures = await Promise.all(modes.map((mode) => key.sign("message", mode)));
  const items = modes.flatMap((mode) =>
    signatures.map((signature) => ({ publicKey: key.publicKey, message: "message", signature, ...mode })),
  );
  expect(await verifyBatch(items)).toEqual(items.map((_, i) => i % 4 === 0));
});

test("streams are read a few at a time", async () => {
  const item = good[LMS][4];
  let [open, most] = [0, 0];
  async function* stream() {
    most = Math.max(most, ++open);
    yield* inChunks(item.message, 1);
    open--;
  }
  expect(await verifyBatch(Array.from({ length: 50 }, () => ({ ...item, message: stream() })))).toEqual(
    Array(50).fill(true),
  );
  expect(most).toBe(8);
});

test("the caller's own mistakes reject", async () => {
  const [item] = good[LMS];
  expect(await verifyBatch([])).toEqual([]);
  expect(await outcome(verifyBatch(item))).toBe("INVALID_ARGUMENT");
  expect(await outcome(verifyBatch([item], { worker: 2 }))).toBe("INVALID_OPTION");
  expect(await outcome(verifyBatch([item, { ...item, contxt: "a" }]))).toBe("INVALID_OPTION");
  const { publicKey: key, ...rest } = item;
  expect(await outcome(verifyBatch([{ key, ...rest }]))).toBe("INVALID_OPTION");
  expect(await outcome(verifyBatch(new Array(1_000_001)))).toBe("LIMIT_EXCEEDED");
});
