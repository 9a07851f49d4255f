import { generateKeyPairSync, randomBytes } from "node:crypto";
import { runInNewContext } from "node:vm";
import { generateKey, memoryStore, verify } from "merklesig";
import { exportPrivateKey, exportPublicKey, importPrivateKey, importPublicKey } from "merklesig/formats";
import { describe, expect, test } from "vitest";

/** Public keys are not secret, and nothing here signs with them, so type codes and random bytes will do. */
const made = (algorithm, codes, length) => ({
  algorithm,
  bytes: Uint8Array.of(...codes.flatMap((code) => [0, 0, 0, code]), ...randomBytes(length)),
});
const xmss = made("XMSS-SHA2_10_256", [1], 64);
const rapid = { ...xmss, algorithm: "XMSS-SHA2_10_256+rapid" };
const lms = made("LMS-SHA256_M32_H10_W4", [6, 3], 48);
const hss = made("HSS-SHA256_M32_H10_W4/H5_W8", [2, 6, 3], 48);
const slh = made("SLH-DSA-SHA2-128s", [], 32);
const sphincsC = made("SPHINCS+C-SHAKE-128s-simple", [], 32);
const signer = await generateKey("SLH-DSA-SHA2-128f");

const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("a PEM file keeps the key's name", () => {
  test.each([
    [xmss, "PUBLIC KEY"],
    [made("XMSS-SHA2_10_512", [4], 128), "PUBLIC KEY"],
    [made("XMSSMT-SHA2_20/2_256", [1], 64), "PUBLIC KEY"],
    [made("HSS-SHA256_M32_H10_W4", [1, 6, 3], 48), "PUBLIC KEY"],
    [slh, "PUBLIC KEY"],
    [made("SLH-DSA-SHAKE-256f-with-SHAKE-256", [], 64), "PUBLIC KEY"],
    [made("SLH-DSA-SHA2-128s-with-SHA3-256", [], 32), "MERKLESIG PUBLIC KEY"],
    [rapid, "MERKLESIG PUBLIC KEY"],
    [lms, "MERKLESIG PUBLIC KEY"],
    [{ ...hss, algorithm: `${hss.algorithm}+rapid` }, "MERKLESIG PUBLIC KEY"],
    [sphincsC, "MERKLESIG PUBLIC KEY"],
    [made("SPHINCS+-Haraka-128f-robust", [], 32), "MERKLESIG PUBLIC KEY"],
  ])("$algorithm", (key, label) => {
    const pem = exportPublicKey(key, "pem");
    expect(pem.split("\n")[0]).toBe(`-----BEGIN ${label}-----`);
    expect(importPublicKey(pem)).toEqual(key);
    if (label === "PUBLIC KEY") expect(importPublicKey(exportPublicKey(key, "der"))).toEqual(key);
    else expect(() => exportPublicKey(key, "der")).toThrow(refusal("UNSUPPORTED_ALGORITHM", /PEM/));
  });

  test("multi-level HSS is SPKI, whose bytes are all that a verifier needs", () => {
    const pem = exportPublicKey(hss, "pem");
    expect(importPublicKey(pem)).toEqual({ ...hss, algorithm: "HSS" });
    expect(importPublicKey(pem, { algorithm: hss.algorithm })).toEqual(hss);
  });
});

test("a lossy export must be asked for", () => {
  expect(() => exportPublicKey(rapid, "der")).toThrow(/\+rapid.*lossy/);
  expect(exportPublicKey(rapid, "pem", { lossy: true })).toBe(exportPublicKey(xmss, "pem"));
  expect(importPublicKey(exportPublicKey(lms, "der", { lossy: true }))).toEqual({
    algorithm: "HSS-SHA256_M32_H10_W4",
    bytes: Uint8Array.of(0, 0, 0, 1, ...lms.bytes),
  });
  expect(() => exportPublicKey(sphincsC, "pem", { lossy: true })).toThrow(/no OID/);
  expect(() => exportPublicKey(rapid, "der", { lossy: "no" })).toThrow(refusal("INVALID_OPTION", /lossy/));
});

test("`algorithm` names a raw key, may add +rapid to SPKI, and never overrides a file", () => {
  expect(importPublicKey(xmss.bytes, { algorithm: "XMSS" })).toEqual(xmss);
  expect(importPublicKey(xmss.bytes, { algorithm: "XMSS+rapid" })).toEqual(rapid);
  expect(importPublicKey(exportPublicKey(xmss), { algorithm: "XMSS+rapid" })).toEqual(rapid);
  expect(importPublicKey(exportPublicKey(rapid), { algorithm: "XMSS+rapid" })).toEqual(rapid);
  expect(() => importPublicKey(xmss.bytes)).toThrow(/raw key.*algorithm/);
  expect(() => importPublicKey(xmss.bytes, { algorithm: "HSS" })).toThrow(/not a raw HSS key. Its 68 bytes/);
  const inHex = Buffer.from(Buffer.from(xmss.bytes).toString("hex"));
  expect(() => importPublicKey(inHex, { algorithm: "XMSS" })).toThrow(/hex.*decode it/);
  for (const [key, algorithm] of [
    [rapid, "XMSS"],
    [xmss, "XMSSMT"],
    [xmss, "XMSS-SHA2_16_256"],
    [xmss, "LMS"],
    [slh, "SLH-DSA-SHAKE-128s"],
    [slh, "SLH-DSA-SHA2-128s-with-SHA2-256"],
  ]) {
    expect(() => importPublicKey(exportPublicKey(key), { algorithm })).toThrow(
      refusal("INVALID_KEY", /holds a key for/),
    );
  }
});

describe.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["text around the block", (text) => `Clé de publication: 2027\n\n${text}\n-- \nRegards\n`],
  ["no final newline", (text) => text.trimEnd()],
  ["indentation", (text) => text.replace(/^/gm, "    ")],
  ["blanks at line ends", (text) => text.replaceAll("\n", " \t\n")],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["doubled line ends", (text) => text.replaceAll("\n", "\n\n")],
  ["no blank line", (text) => text.replace("\n\n", "\n")],
  ["one line", (text) => text.replaceAll("\n", " ")],
  ["line ends written as \\n", (text) => JSON.stringify(text)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a file with %s", (_, change) => {
  test("gives the same public key", () => {
    for (const key of [xmss, rapid]) {
      expect(importPublicKey(change(exportPublicKey(key)))).toEqual(key);
      expect(importPublicKey(Buffer.from(change(exportPublicKey(key))))).toEqual(key);
    }
  });

  test("gives the same private key", async () => {
    const key = await importPrivateKey(Buffer.from(change(exportPrivateKey(signer))));
    expect(key.publicKey).toEqual(signer.publicKey);
  });
});

test("any view of the bytes will do, and the key shares no memory with it", () => {
  const der = exportPublicKey(xmss, "der");
  const padded = Buffer.concat([Buffer.alloc(5), der, Buffer.from("\n")]).subarray(5);
  const key = importPublicKey(padded);
  padded.fill(0);
  expect(key).toEqual(xmss);
  expect(importPublicKey(runInNewContext("Uint8Array.from(der)", { der }))).toEqual(xmss);
});

describe("refusals name the cause", () => {
  const pem = exportPublicKey(xmss);
  const ed25519 = generateKeyPairSync("ed25519");
  const ec = generateKeyPairSync("ec", { namedCurve: "P-256" });
  test.each([
    ["a private key", exportPrivateKey(signer), "INVALID_KEY", /private key, where a public/],
    ["a DER private key", exportPrivateKey(signer, "der"), "INVALID_KEY", /private key, where a public/],
    [
      "Ed25519",
      ed25519.publicKey.export({ type: "spki", format: "pem" }),
      "UNSUPPORTED_ALGORITHM",
      /Ed25519/,
    ],
    ["ECDSA", ec.publicKey.export({ type: "spki", format: "der" }), "UNSUPPORTED_ALGORITHM", /ECDSA/],
    ["SEC 1", ec.privateKey.export({ type: "sec1", format: "pem" }), "UNSUPPORTED_ALGORITHM", /EC/],
    ["SSH", "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI a@b\n", "UNSUPPORTED_ALGORITHM", /SSH/],
    ["two keys", pem + exportPublicKey(slh), "INVALID_KEY", /2 public keys/],
    ["a key and its rapid twin", pem + exportPublicKey(rapid), "INVALID_KEY", /2 public keys/],
    ["a lost END line", pem.slice(0, -30), "INVALID_KEY", /END line/],
    ["a lost line", pem.replace(/\n.*/, ""), "INVALID_KEY", /damaged or cut short/],
    ["a stray character", pem.replace("\nM", "\n!"), "INVALID_KEY", /not base64/],
    ["a lost name", exportPublicKey(rapid).replace(/Algorithm.*\n/, ""), "INVALID_KEY", /Algorithm:/],
    ["a bare body", pem.replace(/-----.*/g, ""), "INVALID_KEY", /base64 or hex/],
    ["a file's name", "release.pub", "INVALID_KEY", /contents, not its name/],
    ["nothing", "", "INVALID_KEY", /empty/],
    ["a disk image", new Uint8Array(2 ** 20 + 1), "LIMIT_EXCEEDED", /1 MiB/],
    ["an object", {}, "INVALID_ARGUMENT", /string or a Uint8Array/],
  ])("%s as a public key", (_, input, code, message) => {
    expect(() => importPublicKey(input)).toThrow(refusal(code, message));
  });

  test.each([1000, 1_000_000])("an OID of %i bytes is no key, and is not quoted", (length) => {
    const value = (tag, ...parts) => {
      const bytes = Buffer.concat([Buffer.of(tag, 0x83, 0, 0, 0), ...parts]);
      bytes.writeUIntBE(bytes.length - 5, 2, 3);
      return bytes;
    };
    const spki = value(0x30, value(0x30, value(6, Buffer.alloc(length, 1))), Buffer.of(3, 1, 0));
    expect(() => importPublicKey(spki)).toThrow(refusal("INVALID_KEY", /^.{1,200}$/));
  });

  const damaged = exportPrivateKey(signer, "der");
  damaged[30] ^= 1;
  const encrypted = { type: "pkcs8", format: "pem", cipher: "aes-256-cbc", passphrase: "x" };
  test.each([
    ["a public key", pem, "INVALID_KEY", /public key, where a private/],
    ["a damaged seed", damaged, "INVALID_KEY", /seed does not give/],
    [
      "Ed25519",
      ed25519.privateKey.export({ type: "pkcs8", format: "der" }),
      "UNSUPPORTED_ALGORITHM",
      /Ed25519/,
    ],
    ["encrypted PKCS#8", ed25519.privateKey.export(encrypted), "INVALID_KEY", /encrypted/],
    ["two keys", exportPrivateKey(signer).repeat(2), "INVALID_KEY", /2 private keys/],
  ])("%s as a private key", async (_, input, code, message) => {
    await expect(importPrivateKey(input)).rejects.toThrow(refusal(code, message));
  });

  test("unknown options and formats", () => {
    expect(() => importPublicKey(pem, { algo: "XMSS" })).toThrow(refusal("INVALID_OPTION", /algo/));
    expect(() => exportPublicKey(xmss, "jwk")).toThrow(refusal("INVALID_ARGUMENT", /pem/));
    expect(() => exportPublicKey({ ...xmss, bytes: slh.bytes })).toThrow(refusal("INVALID_KEY", /./));
  });
});

describe("PKCS#8", () => {
  test("has RFC 9909's layout: the OID, then the raw 4n bytes", () => {
    const der = Buffer.from(exportPrivateKey(signer, "der"));
    expect(der.subarray(0, 20).toString("hex")).toBe("3052020100300b06096086480165030403150440");
    expect(der.subarray(52)).toEqual(Buffer.from(signer.publicKey.bytes));
  });

  test.each(["pem", "der"])("as %s gives back a key that signs alike", async (format) => {
    const file = exportPrivateKey(signer, format);
    const key = await importPrivateKey(file);
    expect(file).toEqual(exportPrivateKey(signer, format));
    const options = { deterministic: true };
    expect(await key.sign("abc", options)).toEqual(await signer.sign("abc", options));
  });

  test("may wrap the key in a second OCTET STRING, or share a file with its public key", async () => {
    const der = Buffer.from(exportPrivateKey(signer, "der"));
    const wrapped = Buffer.concat([
      Buffer.of(0x30, 0x54),
      der.subarray(2, 18),
      Buffer.of(4, 0x42),
      der.subarray(18),
    ]);
    expect((await importPrivateKey(wrapped)).publicKey).toEqual(signer.publicKey);
    const both = exportPrivateKey(signer) + exportPublicKey(signer.publicKey);
    expect((await importPrivateKey(both)).publicKey).toEqual(signer.publicKey);
    expect(importPublicKey(both)).toEqual(signer.publicKey);
  });

  test("keeps a pre-hash OID's meaning", async () => {
    const der = exportPrivateKey(signer, "der");
    der[17] = 36;
    const key = await importPrivateKey(der);
    expect(key.publicKey.algorithm).toBe("SLH-DSA-SHA2-128f-with-SHA2-256");
    expect(exportPrivateKey(key, "der")).toEqual(der);
    const signature = await key.sign("abc");
    expect(await verify(signer.publicKey, "abc", signature, { preHash: "SHA2-256" })).toBe(true);
    expect(await verify(signer.publicKey, "abc", signature)).toBe(false);
  });

  test("never holds a stateful key", async () => {
    const key = await generateKey("LMS-SHA256_M32_H5_W1", { store: memoryStore() });
    expect(() => exportPrivateKey(key)).toThrow(refusal("UNSUPPORTED_ALGORITHM", /stateful/));
    const xmssPkcs8 = Buffer.from("3015020100300a06082b06010505070622040400000001", "hex");
    await expect(importPrivateKey(xmssPkcs8)).rejects.toThrow(refusal("UNSUPPORTED_ALGORITHM", /stateful/));
  });
});
