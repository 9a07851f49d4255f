// Fuzzing of what TypeScript parses: key containers, key files, research names and command lines.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BitString, fromBER, Integer, Sequence, UTCTime, Utf8String } from "asn1js";
import fc from "fast-check";
import { exportPrivateKey, exportPublicKey, importPrivateKey, importPublicKey } from "merklesig/formats";
import { fileStore } from "merklesig/node";
import { algorithmInfo } from "merklesig/research";
import { afterAll, expect, test } from "vitest";
import { parseCommand } from "../../src/cli/arguments.ts";
import { commands } from "../../src/cli/commands.ts";
import { statelessRecord } from "../stores/support/records.js";
import { fuzz, LONG } from "../support/fuzz.js";
import { HSS, LMS, outcome, SLH_DSA, seededKey, XMSSMT } from "../support/keys.js";

const folder = mkdtempSync(join(tmpdir(), "merklesig-"));
afterAll(() => rmSync(folder, { recursive: true }));

const attempt = (action) => outcome((async () => action())());

/** Cuts, copies and insertions, of single bytes or of `tokens`. */
const edits = (tokens) =>
  fc.array(
    fc.record({
      at: fc.noBias(fc.nat()),
      cut: fc.oneof(fc.nat(1), fc.nat(1), fc.nat(80)),
      insert: fc.oneof(fc.constantFrom("", ...tokens), fc.uint8Array({ minLength: 1, maxLength: 1 })),
      twice: fc.constantFrom(false, false, false, true),
    }),
    { maxLength: 3 },
  );

const edited = (original, changes) =>
  changes.reduce((bytes, { at, cut, insert, twice }) => {
    const start = at % (bytes.length + 1);
    const rest = bytes.subarray(twice ? start : start + cut);
    return Buffer.concat([
      bytes.subarray(0, twice ? start + cut : start),
      Buffer.from(insert, "latin1"),
      rest,
    ]);
  }, Buffer.from(original));

const PEM = ["\n", "\r", " ", "\0", "=", ":", "-----", "\\n", "Algorithm: ", "+rapid", "__proto__: x\n"];
/** Tags, and lengths that are long, indefinite or absurd. */
const DER = [
  "\x30\x80",
  "\x24\x80",
  "\x23\x80",
  "\0\0",
  "\x04\x00",
  "\x03\x00",
  "\x06\x00",
  "\x81",
  "\x84\xff\xff\xff\xff",
  "\x1f\xff",
  "\x17",
  "\x1e",
];
const containerEdits = edits([...PEM, ...DER]);

function certificateOf(spki) {
  const key = fromBER(spki).result;
  const sequence = (...value) => new Sequence({ value });
  const [algorithm, name] = [key.valueBlock.value[0], sequence(new Utf8String({ value: "signer" }))];
  const time = new UTCTime({ valueDate: new Date(0) });
  const signed = sequence(new Integer({ value: 1 }), algorithm, name, sequence(time, time), name, key);
  return new Uint8Array(sequence(signed, algorithm, new BitString({ valueHex: new Uint8Array(8) })).toBER());
}

const signer = await seededKey(SLH_DSA);
const publicFiles = [];
for (const name of [LMS, HSS, `${HSS}+rapid`, XMSSMT, SLH_DSA]) {
  const { publicKey } = await seededKey(name);
  const der = exportPublicKey(publicKey, "der", { lossy: true });
  publicFiles.push(exportPublicKey(publicKey), der, certificateOf(der), publicKey.bytes);
}

test(
  "an edited public key or certificate is refused, or is a key that can be written back",
  LONG,
  async () => {
    const seen = new Set();
    const algorithm = fc.constantFrom(undefined, undefined, undefined, "HSS", "LMS+rapid", XMSSMT, SLH_DSA);
    await fuzz(
      10,
      fc.constantFrom(...publicFiles),
      containerEdits,
      algorithm,
      async (file, changes, algorithm) => {
        const key = await attempt(() => importPublicKey(edited(file, changes), { algorithm }));
        seen.add(key.bytes ? "a key" : key);
        if (key.bytes) expect(importPublicKey(exportPublicKey(key)).bytes).toEqual(key.bytes);
      },
    );
    expect([...seen].sort()).toEqual(["INVALID_KEY", "UNKNOWN_ALGORITHM", "UNSUPPORTED_ALGORITHM", "a key"]);
  },
);

test("an edited PKCS#8 file is refused, or has the same public key", LONG, async () => {
  const seen = new Set();
  const files = ["pem", "der"].map((format) => exportPrivateKey(signer, format));
  await fuzz(2, fc.constantFrom(...files), containerEdits, async (file, changes) => {
    const key = await outcome(importPrivateKey(edited(file, changes)));
    seen.add(key.publicKey ? "a key" : key);
    if (key.publicKey) expect(key.publicKey.bytes).toEqual(signer.publicKey.bytes);
  });
  expect([...seen].sort()).toEqual(["INVALID_KEY", "UNSUPPORTED_ALGORITHM", "a key"]);
});

test("an edited key file is refused, or is the same record", LONG, async () => {
  const [path, record, seen] = [join(folder, "key"), statelessRecord(), new Set()];
  await fileStore(path).create(record);
  const file = readFileSync(path);
  await fuzz(2, edits(PEM), async (changes) => {
    writeFileSync(path, edited(file, changes));
    const read = await outcome(fileStore(path).read());
    seen.add(read.secret ? "a key" : read);
    if (read.secret) expect(read).toEqual(record);
  });
  expect([...seen].sort()).toEqual(["KEY_DAMAGED", "a key"]);
});

test("a research name with other numbers is refused, or is a set within the limits", LONG, async () => {
  const names = fc.constantFrom(
    "XMSS-WOTS+C-SHA2_10_256_W16_S560_Z0",
    "WOTS+C-SHAKE_256_W256_S4080_Z0",
    "XMSS-WOTS-BR-SHA2_10_256_W16",
    "SPHINCS+C-SHA2-128-h66-d11-a13-k9-t18-w128-z1-q20-simple",
    "XMSS2011-AES128_H10_W16",
    "MSS-MJH256_H10_W2",
  );
  const number = fc.oneof(fc.nat(34), fc.constantFrom(63, 64, 128, 192, 255, 256, 512, 65536, 999_999));
  const seen = new Set();
  await fuzz(2, names, fc.array(fc.tuple(fc.nat(9), number), { maxLength: 3 }), async (name, changes) => {
    const numbers = new Map(changes);
    let place = 0;
    const info = await attempt(() =>
      algorithmInfo(name.replace(/\d+/g, (old) => numbers.get(place++) ?? old)),
    );
    seen.add(info.name ? "a set" : info);
    if (info.name) expect(info.signatureBytes).toBeLessThan(2 ** 17);
  });
  expect([...seen].sort()).toEqual(["LIMIT_EXCEEDED", "UNKNOWN_ALGORITHM", "UNSUPPORTED_ALGORITHM", "a set"]);
});

test(
  "any command line is refused, or has the command's own options and all that it requires",
  LONG,
  async () => {
    const values = [
      "-",
      "--",
      "",
      "a",
      "0",
      "12",
      "2^10",
      "1,024",
      "8h",
      "pem",
      "-x",
      "--__proto__",
      "-ka",
      "--key=",
      "--json=1",
    ];
    const lines = Object.entries(commands).map(([name, { options }]) => {
      const words = fc.constantFrom(...values, ...Object.keys(options).map((option) => `--${option}`));
      return fc.tuple(fc.constant(name), fc.array(words, { maxLength: 7 }));
    });
    const seen = new Set();
    await fuzz(5, fc.oneof(...lines), async ([name, args]) => {
      const parsed = await attempt(() => parseCommand(name, commands[name], args));
      seen.add(parsed.options ? "a command" : parsed);
      if (!parsed.options) return;
      const given = Object.keys(parsed.options).map((option) => option.replace(/[A-Z]/, "-$&").toLowerCase());
      const known = Object.keys(commands[name].options);
      expect(known).toEqual(expect.arrayContaining(given));
      expect(given).toEqual(
        expect.arrayContaining(known.filter((option) => commands[name].options[option].required)),
      );
    });
    expect([...seen].sort()).toEqual(["INVALID_ARGUMENT", "a command"]);
  },
);
