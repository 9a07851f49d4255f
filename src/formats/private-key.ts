// PKCS#8 for SLH-DSA (RFC 9909): the private key is SK.seed ‖ SK.prf ‖ PK.seed ‖ PK.root.
import { Integer, OctetString } from "asn1js";
import { identify } from "../algorithms/identify.ts";
import { equal } from "../bytes.ts";
import { MerklesigError } from "../errors.ts";
import { keyFromSeed, seedOf } from "../keys/hazmat.ts";
import type { SigningKey } from "../types.ts";
import {
  algorithmIdentifier,
  checkFormat,
  invalidKey,
  isPublic,
  type KeyFormat,
  type KeyInput,
  readItems,
  unrecognised,
  unwrap,
  write,
} from "./container.ts";
import { oidOf } from "./oids.ts";

const REFUSALS = {
  "encrypted-pkcs8": "This PKCS#8 key is encrypted. Decrypt it first: `openssl pkey -in FILE`.",
  store: "This is a merklesig key file, not PKCS#8. Open it with `openKey(fileStore(path))`.",
};

function checkSlhDsa(algorithm: string): void {
  if (algorithm.startsWith("SLH-DSA")) return;
  const why = algorithm.startsWith("SPHINCS")
    ? "has no OID"
    : "is stateful, and a copy outside its store would use one-time keys twice (`split` makes a safe backup)";
  throw new MerklesigError("UNSUPPORTED_ALGORITHM", `PKCS#8 is for SLH-DSA keys only: ${algorithm} ${why}.`);
}

/** Reads an SLH-DSA key from PKCS#8, PEM or DER, and checks that its seed gives its public key. */
export async function importPrivateKey(input: KeyInput): Promise<SigningKey> {
  const items = readItems(input);
  const [item, ...others] = items.filter((item) => !isPublic(item));
  if (items.length === 0)
    throw unrecognised(input, "a private key in PEM or DER", "Use the .key file, or PKCS#8.");
  if (!item) throw invalidKey("This is a public key, where a private key is wanted. Use the .key file.");
  if (others.length) throw invalidKey(`The file holds ${others.length + 1} private keys. Keep only one.`);
  if (!("oid" in item)) throw invalidKey(REFUSALS[item.kind as keyof typeof REFUSALS]);
  const { algorithm, bytes } = unwrap(item);
  try {
    checkSlhDsa(algorithm);
    const n = Number(algorithm.match(/-(\d+)[sf]/)?.[1]) / 8;
    if (bytes.length !== 4 * n) {
      throw invalidKey(
        `A private key for ${algorithm} has ${4 * n} bytes, and this one has ${bytes.length}.`,
      );
    }
    const key = await keyFromSeed(algorithm, bytes.subarray(0, 3 * n));
    if (!equal(key.publicKey.bytes, bytes.subarray(2 * n))) {
      throw invalidKey("The private key is damaged: its seed does not give the public key stored with it.");
    }
    return key;
  } finally {
    bytes.fill(0);
    item.bytes.fill(0);
  }
}

/** Writes an SLH-DSA key as unencrypted PKCS#8. */
export function exportPrivateKey(key: SigningKey, format?: "pem"): string;
export function exportPrivateKey(key: SigningKey, format: "der"): Uint8Array;
export function exportPrivateKey(key: SigningKey, format: KeyFormat): KeyInput;
export function exportPrivateKey(key: SigningKey, format: KeyFormat = "pem") {
  checkFormat(format);
  if (!key?.publicKey) {
    throw new MerklesigError("INVALID_ARGUMENT", "Pass the key that `generateKey` or `openKey` returned.");
  }
  const algorithm = identify(key.publicKey);
  checkSlhDsa(algorithm);
  const oid = oidOf(algorithm);
  if (!oid)
    throw new MerklesigError("UNSUPPORTED_ALGORITHM", `${algorithm} has no OID, so PKCS#8 cannot hold it.`);
  const { bytes } = key.publicKey;
  const valueHex = Uint8Array.of(...seedOf(key), ...bytes.subarray(bytes.length / 2));
  const fields = [new Integer({ value: 0 }), algorithmIdentifier(oid), new OctetString({ valueHex })];
  return write(fields, format, "PRIVATE KEY");
}
