// Differential fuzzing. The small verifiers have no bounds checks, so each input also goes to the builds that do,
// and to the reference.

import fc from "fast-check";
import { algorithmInfo, algorithms, memoryStore, openKey, verify, verifyBatch } from "merklesig";
import { expect, test } from "vitest";
import { referenceVerify } from "../reference/index.js";
import { LMS_SETS, lms } from "../reference/lms.js";
import { XMSS_SETS } from "../reference/xmss.js";
import { FRESH, fuzz, LONG, RUNS, tally } from "../support/fuzz.js";
import { HSS, LMS, noise, outcome, SLH_DSA, seededKey, XMSSMT } from "../support/keys.js";
import { hex } from "../support/vectors.js";
import { verifiersOf } from "../support/verifiers.js";

/** Words that a parser has to think about. */
const word = fc.oneof(
  fc.nat(26),
  fc.constantFrom(31, 32, 0xff, 0x100, 0xffff, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1),
);
const edit = fc.record({
  kind: fc.constantFrom("word", "word", "word", "bit", "cut", "grow", "drop"),
  at: fc.nat(),
  word,
});
const edits = (most) => fc.array(edit, { maxLength: most });

function edited(original, changes) {
  let bytes = Buffer.from(original);
  for (const { kind, at, word } of changes) {
    const anywhere = at % (bytes.length + 1);
    if (kind === "cut") bytes = bytes.subarray(0, anywhere);
    else if (kind === "grow") bytes = Buffer.concat([bytes], bytes.length + (word % 300));
    else if (kind === "drop")
      bytes = Buffer.concat([bytes.subarray(0, anywhere), bytes.subarray(anywhere + 4)]);
    else if (kind === "bit") bytes[anywhere] ^= 1 << (word % 8);
    else {
      // Type codes, counts and indices are the words that hold a small number.
      const fields = [0];
      for (let i = 4; i + 4 <= bytes.length; i += 4) if (bytes.readUInt32BE(i) < 2 ** 10) fields.push(i);
      if (bytes.length >= 4) bytes.writeUInt32BE(word, fields[at % fields.length]);
    }
  }
  return bytes;
}

/** Every verifier's answer must be the main one's, except that a thin one may not cover the key. */
async function agree(verifiers, ...claim) {
  const expected = await outcome(verify(...claim));
  for (const [entry, check] of Object.entries(verifiers)) {
    const found = check === verify ? expected : await outcome(check(...claim));
    if (found !== "UNSUPPORTED_ALGORITHM" || !entry.includes("-") || expected === true)
      expect(found, entry).toBe(expected);
  }
  return expected;
}

const NAMES = [
  LMS,
  HSS,
  `${HSS}+rapid`,
  "HSS-SHAKE_M32_H5_W1/H5_W2/H5_W1",
  "LMS-SHA256_M32_H5_W4",
  XMSSMT,
  SLH_DSA,
];
NAMES.push(
  "XMSSMT-SHAKE256_20/4_192",
  "SLH-DSA-SHA2-192f",
  "SLH-DSA-SHAKE-128f",
  "SPHINCS+C-SHA2-128f-simple",
  "SPHINCS+-SHAKE-128f-robust",
);
const signed = {};
for (const name of NAMES) {
  const { publicKey, sign } = await seededKey(name);
  signed[name] = {
    publicKey,
    signature: await sign("message", name.startsWith("S") ? { deterministic: true } : {}),
  };
}

test("all verifiers agree on edits of valid keys and signatures", LONG, async () => {
  const verdicts = new Set();
  await fuzz(
    1,
    fc.constantFrom(...NAMES),
    fc.boolean(),
    fc.oneof(edits(0), edits(0), edits(2)),
    edits(3),
    async (name, bare, ofKey, ofSignature) => {
      const algorithm = bare ? name.replace(/^(LMS|HSS|XMSSMT)-[^+]*/, "$1") : name;
      const publicKey = { algorithm, bytes: edited(signed[name].publicKey.bytes, ofKey) };
      const signature = edited(signed[name].signature, ofSignature);
      const verdict = await agree(await verifiersOf(name), publicKey, "message", signature);
      const same =
        signature.equals(signed[name].signature) && publicKey.bytes.equals(signed[name].publicKey.bytes);
      expect(verdict === true).toBe(same);
      // The reference is slow, and has nothing new to say of an unchanged signature.
      if (!same && !name.startsWith("SPHINCS"))
        expect(referenceVerify(publicKey, "message", signature)).toBe(false);
      const neighbour = { ...signed[name], message: "message" };
      if (!same && ofKey.length + ofSignature.length === 1) {
        expect(
          await verifyBatch([neighbour, { publicKey, message: "message", signature }, neighbour, neighbour]),
        ).toEqual([true, false, true, true]);
      }
      verdicts.add(verdict);
    },
  );
  expect(verdicts).toEqual(new Set([true, false, "INVALID_KEY"]));
});

/** Noise in the shape of a key and a signature, so that the whole of a verification runs. */
function wellFormed(name, label) {
  const { family, n, publicKeyBytes, signatureBytes } = algorithmInfo(name);
  const [key, signature] = [publicKeyBytes, signatureBytes].map((length) =>
    Buffer.from(noise(`${label} ${length}`, length)),
  );
  if (family.startsWith("XMSS")) {
    const { oid, h, d } = XMSS_SETS.find((set) => set.name === name);
    key.writeUInt32BE(oid);
    for (let bit = 0; bit < (d > 1 ? -h & 7 : 32 - h); bit++) signature[bit >> 3] &= ~(0x80 >> (bit & 7));
  } else if (family === "LMS") {
    const { lmsType, otsType, h, p } = LMS_SETS.find((set) => name === `LMS-${set.name}`);
    key.set([...lmsType, ...otsType]);
    signature.writeUInt32BE(signature.readUInt32BE() % 2 ** h);
    signature.set(otsType, 4);
    signature.set(lmsType, 8 + n * (1 + p));
  }
  return [{ algorithm: name, bytes: key }, `${label}`, signature];
}

test("well-formed noise is false in every set, and leaves each verifier working", LONG, async () => {
  const names = algorithms().filter((name) => !name.startsWith("HSS"));
  const start = FRESH ? Date.now() : 0;
  const runs = Math.max(names.length, Math.ceil(RUNS / 5));
  for (let run = 0; run < runs; run++) {
    const name = names[run % names.length];
    expect(
      await agree(await verifiersOf(name), ...wellFormed(name, start + run)),
      `${name} ${start + run}`,
    ).toBe(false);
  }
  tally(runs);
  for (const name of NAMES) {
    expect(
      await agree(await verifiersOf(name), signed[name].publicKey, "message", signed[name].signature),
    ).toBe(true);
  }
});

test("a name that is nearly right is refused or honoured, never a crash", LONG, () =>
  fuzz(
    1,
    fc.constantFrom(...NAMES),
    fc.nat(),
    fc.nat(2),
    fc.constantFrom("", ..."0123456789-_/+sfHW\n", "MT", "/H5_W1"),
    async (name, at, cut, text) => {
      const algorithm = name.slice(0, at % name.length) + text + name.slice((at % name.length) + cut);
      const { publicKey, signature } = signed[name];
      if (algorithm === name) return;
      for (const check of Object.values(await verifiersOf(name))) {
        expect(await outcome(check({ ...publicKey, algorithm }, "message", signature)), algorithm).not.toBe(
          true,
        );
      }
    },
  ),
);

test("HSS levels may differ in their hash, as RFC 8554 allows", async () => {
  const sets = ["SHA256_M32_H5_W1", "SHA256_M24_H5_W2"].map((name) =>
    LMS_SETS.find((set) => set.name === name),
  );
  const key = lms(true, sets).key(Buffer.from(noise(0, 48)));
  const item = { publicKey: { algorithm: "HSS", bytes: key.publicKey }, message: "message" };
  item.signature = key.sign(Buffer.from("message"), { index: 40n });
  expect(await agree(await verifiersOf(HSS), ...Object.values(item))).toBe(true);
  expect(await verifyBatch(Array(4).fill(item))).toEqual([true, true, true, true]);
});

test("a stored key with edited fields or caches gives the right signature, or an error", LONG, async () => {
  const name = "HSS-SHA256_M24_H5_W1/H5_W1";
  const original = memoryStore();
  const key = await seededKey(name, { store: original });
  const [record, expected] = [await original.read(), hex(await key.sign("message"))];
  const rarely = fc.oneof(edits(0), edits(0), edits(0), edits(1));
  const algorithm = fc.constantFrom(name, name, name, name, LMS, HSS, "HSS", SLH_DSA, "");
  const results = new Set();
  await fuzz(
    0.2,
    algorithm,
    rarely,
    rarely,
    edits(2),
    edits(2),
    async (algorithm, ofKey, ofSecret, ...ofCaches) => {
      const store = memoryStore();
      const [publicKey, secret] = [edited(record.publicKey, ofKey), edited(record.secret, ofSecret)];
      await store.create({ ...record, algorithm, publicKey, secret });
      for (const slot of [0, 1])
        await store.writeCache(slot, edited(await original.readCache(slot), ofCaches[slot]));
      const result = await outcome(openKey(store).then(async (key) => hex(await key.sign("message"))));
      const whole = algorithm === name && publicKey.equals(record.publicKey) && secret.equals(record.secret);
      expect(whole ? [expected] : ["KEY_DAMAGED", "SELF_CHECK_FAILED", "UNKNOWN_ALGORITHM"]).toContain(
        result,
      );
      results.add(result);
    },
  );
  expect(results.size).toBe(4);
});
