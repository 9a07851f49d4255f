import { encode } from "@peculiar/utils/pem";
import { BitString } from "asn1js";
import { identify } from "../algorithms/identify.ts";
import { checkFlag, checkOptions } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import type { PublicKey } from "../types.ts";
import {
  algorithmIdentifier,
  checkFormat,
  type Item,
  invalidKey,
  isPublic,
  type KeyFormat,
  type KeyInput,
  NAMED_LABEL,
  readItems,
  unrecognised,
  unwrap,
  write,
} from "./container.ts";
import { oidOf } from "./oids.ts";

export interface ImportOptions {
  /** Names a raw key, or adds what SPKI cannot say, such as `+rapid`. It must agree with the file. */
  algorithm?: string;
}

export interface ExportOptions {
  /** Write SPKI even though it drops `+rapid`, or turns bare LMS into one-level HSS. */
  lossy?: boolean;
}

const RAPID = "+rapid";
const plain = (name: string) => (name.endsWith(RAPID) ? name.slice(0, -RAPID.length) : name);
const named = (key: PublicKey): PublicKey => ({ algorithm: identify(key), bytes: key.bytes });

/** Reads SPKI or an X.509 certificate (PEM or DER), our own PEM block, or a raw key whose algorithm is given. */
export function importPublicKey(input: KeyInput, options: ImportOptions = {}): PublicKey {
  checkOptions(options, ["algorithm"]);
  const { algorithm } = options;
  const items = readItems(input);
  if (items.length === 0) {
    if (algorithm !== undefined && typeof input !== "string") return rawKey(input, algorithm);
    throw unrecognised(
      input,
      "a public key or certificate in PEM or DER",
      "For a raw key, pass its bytes and name its algorithm.",
    );
  }
  const keys = items.filter(isPublic).map((item) => publicKeyIn(item, algorithm));
  if (keys.length === 0) {
    throw invalidKey(
      "This is a private key, where a public key is wanted. Use its .pub file, which `merklesig export` can write again.",
    );
  }
  if (new Set(keys.map((key) => `${key.algorithm} ${key.bytes}`)).size > 1) {
    throw invalidKey(`The file holds ${keys.length} public keys or certificates. Keep only the signer's.`);
  }
  return keys[0];
}

function rawKey(input: Uint8Array, algorithm: string): PublicKey {
  try {
    return named({ algorithm, bytes: Uint8Array.from(input) });
  } catch (error) {
    if ((error as MerklesigError).code !== "INVALID_KEY") throw error;
    throw unrecognised(
      input,
      `a raw ${algorithm} key`,
      `Its ${input.length} bytes are another algorithm's, or damaged.`,
    );
  }
}

function publicKeyIn(item: Item, algorithm: string | undefined): PublicKey {
  const found = named("oid" in item ? unwrap(item) : (item as PublicKey));
  if (algorithm === undefined) return found;
  const disagree = (cause?: unknown) =>
    invalidKey(
      `The file holds a key for ${found.algorithm}, not ${algorithm}. Leave the algorithm out.`,
      cause,
    );
  let asked: PublicKey;
  try {
    asked = named({ algorithm, bytes: found.bytes });
  } catch (error) {
    throw (error as MerklesigError).code === "INVALID_KEY" ? disagree(error) : error;
  }
  // SPKI says nothing about `+rapid`, so the caller may add it. Our own block does, so nobody may change it.
  const rapid = asked.algorithm.endsWith(RAPID);
  if (item.kind === "named" && rapid !== found.algorithm.endsWith(RAPID)) throw disagree();
  // A multi-level key's bytes give only its top level, so a bare `HSS` agrees with any fuller name.
  if (plain(asked.algorithm) === "HSS" && found.algorithm.startsWith("HSS-")) return found;
  if (plain(found.algorithm) === "HSS" && asked.algorithm.startsWith("HSS")) return asked;
  if (plain(asked.algorithm) !== plain(found.algorithm)) throw disagree();
  return asked;
}

/** The key as SPKI holds it, and what that loses. */
function asSpki({ algorithm, bytes }: PublicKey) {
  const bareLms = algorithm.startsWith("LMS");
  const losses = [
    ...(algorithm.endsWith(RAPID) ? ["mark a key as +rapid"] : []),
    ...(bareLms ? ["tell bare LMS from one-level HSS"] : []),
  ];
  return bareLms
    ? { oid: oidOf("HSS"), bytes: Uint8Array.of(0, 0, 0, 1, ...bytes), losses }
    : { oid: oidOf(plain(algorithm)), bytes, losses };
}

/** SPKI where that loses nothing. Otherwise PEM is a block with our own label and the full name, and DER is refused. */
export function exportPublicKey(publicKey: PublicKey, format?: "pem", options?: ExportOptions): string;
export function exportPublicKey(publicKey: PublicKey, format: "der", options?: ExportOptions): Uint8Array;
export function exportPublicKey(publicKey: PublicKey, format: KeyFormat, options?: ExportOptions): KeyInput;
export function exportPublicKey(
  publicKey: PublicKey,
  format: KeyFormat = "pem",
  options: ExportOptions = {},
) {
  checkFormat(format);
  checkOptions(options, ["lossy"]);
  const lossy = checkFlag(options.lossy, "lossy");
  const key = named(publicKey);
  const { oid, bytes, losses } = asSpki(key);
  if (oid && (lossy || losses.length === 0)) {
    return write([algorithmIdentifier(oid), new BitString({ valueHex: bytes })], format, "PUBLIC KEY");
  }
  if (format === "pem" && !lossy)
    return encode(NAMED_LABEL, key.bytes, { headers: { Algorithm: key.algorithm } });
  throw new MerklesigError(
    "UNSUPPORTED_ALGORITHM",
    oid
      ? `SPKI cannot ${losses.join(", nor ")}. Export this key as PEM, which keeps its full name, or ask for a \`lossy\` export.`
      : `${key.algorithm} has no OID, so SPKI cannot hold it. Export it as plain PEM, which keeps its name.`,
  );
}
