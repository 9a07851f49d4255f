import { memoryStore } from "merklesig";
import { searchParameters, sphincsCost } from "merklesig/model";
import {
  algorithmInfo,
  generateKey,
  keyFromSeed,
  openKey,
  sphincsName,
  verify,
  verifyBatch,
} from "merklesig/research";
import { expect, test } from "vitest";
import { hash } from "../reference/common.js";
import { sphincsC, TABLE_II } from "../reference/sphincs-c.js";
import { hex } from "../support/vectors.js";

const SLOW = { timeout: 120_000 };
const seedFor = (n) => hash("shake256", 3 * n, Buffer.from("seed"));

test("the compressed sets have the sizes of Table IV, and their full security", () => {
  const sets = Object.keys(TABLE_II).map((size) =>
    algorithmInfo(`SPHINCS+C-SHAKE-${size}-compressed-robust`),
  );
  expect(sets.map(({ signatureBytes }) => signatureBytes)).toEqual([7344, 16012, 15392, 33956, 28580, 47976]);
  expect(sets.map((set) => sphincsCost(set).securityBits)).toEqual([128, 128, 192, 192, 256, 256]);
});

test.each([
  ["SHAKE-128f-compressed-robust", { n: 16, h: 66, d: 22, a: 6, k: 32, t: 6, w: 16 }],
  ["SHA2-128-h4-d1-a6-k32-t6-w32-q1-simple", { n: 16, h: 4, d: 1, a: 6, k: 32, t: 6, w: 32 }],
  // The edges of a lockstep plan: chains of one step, nearly the most FORS steps, and FORS indices past 16 bits.
  ["SHA2-128-h2-d2-a8-k125-t1-w2-q0-simple", { n: 16, h: 2, d: 2, a: 8, k: 125, t: 1, w: 2 }],
  ["SHA2-128-h2-d1-a14-k10-t1-w4-q0-simple", { n: 16, h: 2, d: 1, a: 14, k: 10, t: 1, w: 4 }],
  ["SHAKE-192-h6-d3-a7-k40-t9-w8-z1-q3-simple", { n: 24, h: 6, d: 3, a: 7, k: 40, t: 9, w: 8, z: 1 }],
  ["SHA2-256-h8-d4-a4-k128-t3-w2-z2-q2-simple", { n: 32, h: 8, d: 4, a: 4, k: 128, t: 3, w: 2, z: 2 }],
  ["SHA2-192-h2-d2-a7-k32-t1-w256-q0-simple", { n: 24, h: 2, d: 2, a: 7, k: 32, t: 1, w: 256 }],
])("SPHINCS+C-%s signs as the reference does", SLOW, async (set, numbers) => {
  const reference = sphincsC({ ...numbers, shake: set.startsWith("SHAKE"), robust: set.endsWith("robust") });
  const expected = reference.key(seedFor(numbers.n));
  const key = await keyFromSeed(`SPHINCS+C-${set}`, seedFor(numbers.n));
  const { publicKey } = key;
  const signature = await key.sign("m", { deterministic: true });
  expect(hex(publicKey.bytes)).toBe(hex(expected.publicKey));
  expect(hex(signature) === hex(expected.sign("m"))).toBe(true);
  const items = [..."mmmmmx"].map((message) => ({ publicKey, message, signature }));
  expect(await verifyBatch(items)).toEqual([true, true, true, true, true, false]);
});

// A wrong path would still verify, since the signer signs whatever root it leads to. So this compares bytes.
test("a FORS tree that is built in pieces is the reference's", SLOW, async () => {
  const reference = sphincsC({ n: 16, h: 2, d: 1, a: 17, k: 7, t: 12, w: 16 });
  const key = await keyFromSeed("SPHINCS+C-SHA2-128-h2-d1-a17-k7-t12-w16-q0-simple", seedFor(16));
  const signature = await key.sign("m", { deterministic: true });
  expect(reference.faults(key.publicKey.bytes, "m", signature)).toEqual([]);
  const lastTree = signature.subarray(20 + 6 * 18 * 16, 20 + 7 * 18 * 16);
  expect(hex(lastTree)).toBe(hex(reference.key(seedFor(16)).forsTree("m", 6)));
});

test("a custom SHAKE set tests every spare bit, as the named ones do not", SLOW, async () => {
  const numbers = { n: 16, h: 4, d: 2, a: 6, k: 32, t: 6, w: 8, z: 1 };
  const reference = sphincsC({ ...numbers, shake: true });
  const forger = reference.key(seedFor(16));
  const publicKey = {
    algorithm: "SPHINCS+C-SHAKE-128-h4-d2-a6-k32-t6-w8-z1-q1-simple",
    bytes: forger.publicKey,
  };
  for (const bits of [0n, 1n, 2n, 4n, 8n, 16n]) {
    const wots = (tried, layer) =>
      layer ? reference.wotsPasses(tried) : tried.counter > 0 && tried.excess === 0 && tried.spare === bits;
    const signature = forger.sign("m", { wots, hollow: true });
    expect(reference.faults(forger.publicKey, "m", signature)).toEqual(bits ? [0] : []);
    expect(await verify(publicKey, "m", signature)).toBe(bits === 0n);
  }
});

test("the parameter search's smallest set for 2^20 signatures is a key of that size", SLOW, async () => {
  const [best] = searchParameters({ signaturesLog2: 20, maxSignCalls: 2 ** 19 });
  const store = memoryStore();
  const { publicKey } = await generateKey(sphincsName(best, { signaturesLog2: 20 }), { store });
  const signature = await (await openKey(store)).sign("m", { workers: 2 });
  expect(signature).toHaveLength(best.signatureBytes);
  expect(await verify(publicKey, "m", signature)).toBe(true);
  expect(() => sphincsName(best)).toThrow(/after 2\^64 signatures it has [\d.]+ bits/);
  expect(() => sphincsName(algorithmInfo("SLH-DSA-SHA2-128s"))).toThrow("WOTS+C");
});

test("Table II's sets pass the check of security, and fail it with one zero bit less", () => {
  for (const [size, [n, h, d, a, k, t, w]] of Object.entries(TABLE_II)) {
    const name = (zeros) => `SPHINCS+C-SHA2-${8 * n}-h${h}-d${d}-a${a}-k${k}-t${zeros}-w${w}-simple`;
    expect(sphincsName(algorithmInfo(`SPHINCS+C-SHA2-${size}-simple`))).toBe(name(t));
    expect(() => algorithmInfo(name(t - 1))).toThrow(`bits of security, not ${8 * n}`);
  }
});

test.each([
  ["h66-d11-a13-k8-t18-w128-simple", "UNSUPPORTED_ALGORITHM", "bits of security"],
  ["h66-d11-a13-k9-t18-w128-robust", "UNSUPPORTED_ALGORITHM", "robust"],
  ["h66-d12-a13-k9-t18-w128-simple", "UNSUPPORTED_ALGORITHM", "divide"],
  ["h66-d11-a13-k9-t18-w100-simple", "UNSUPPORTED_ALGORITHM", "power of two"],
  ["h66-d0-a13-k9-t18-w128-simple", "LIMIT_EXCEEDED", "d is 0"],
  ["h66-d2-a13-k9-t18-w128-simple", "LIMIT_EXCEEDED", "h / d is 33"],
  ["h72-d12-a13-k9-t18-w128-simple", "LIMIT_EXCEEDED", "h - h / d is 66"],
  ["h66-d11-a30-k9-t18-w128-simple", "LIMIT_EXCEEDED", "a is 30"],
  ["h66-d11-a13-k129-t18-w128-simple", "LIMIT_EXCEEDED", "k is 129"],
  ["h66-d11-a13-k9-t25-w128-simple", "LIMIT_EXCEEDED", "t is 25"],
  ["h66-d11-a13-k9-t18-w128-z3-simple", "LIMIT_EXCEEDED", "counters"],
  ["h66-d11-a16-k64-t18-w128-simple", "LIMIT_EXCEEDED", "digest"],
  ["h64-d64-a13-k16-t18-w2-simple", "LIMIT_EXCEEDED", "signature's length"],
  ["h60-d3-a13-k20-t18-w256-simple", "LIMIT_EXCEEDED", "hashes"],
  ["h66-d11-a13-k9-w128-simple", "UNKNOWN_ALGORITHM", "Research names"],
])("SPHINCS+C-SHA2-128-%s is refused, to sign and to verify", async (set, code, words) => {
  const algorithm = `SPHINCS+C-SHA2-128-${set}`;
  const refusal = { code, message: expect.stringContaining(words) };
  await expect(generateKey(algorithm)).rejects.toMatchObject(refusal);
  await expect(verify({ algorithm, bytes: new Uint8Array(32) }, "m", new Uint8Array())).rejects.toMatchObject(
    refusal,
  );
});
