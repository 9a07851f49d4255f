/**
 * The key record as bytes, the same in every store (docs/state.md has the table):
 *
 *     header = version ‖ cipher ‖ fields(algorithm, public key, share, next, end)
 *     body   = fields(secret, state), encrypted unless cipher is 0
 *     record = header ‖ body ‖ CRC-32(header ‖ body)
 */
import { MerklesigError } from "../errors.ts";
import { keyDamaged } from "./errors.ts";
import { indexOf, joinFields, splitFields, textField, textOf, view } from "./fields.ts";
import { checkRange, isRange } from "./rules.ts";
import type { KeyDescription, KeyRecord } from "./store.ts";

const VERSION = 1;
export const MAX_RECORD_BYTES = 1 << 20;

/** Encrypts a body and authenticates its header. */
export type Seal = (header: Uint8Array, body: Uint8Array) => Uint8Array;

/** A record that passed its checks, with its body still as stored. */
export interface Envelope {
  description: KeyDescription;
  header: Uint8Array;
  body: Uint8Array;
}

/** Catches every change within four adjacent bytes. WebCrypto would end an IndexedDB transaction, being async. */
function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc >>> 0;
}

export function encodeRecord(record: KeyRecord, seal?: Seal): Uint8Array {
  checkRange(record);
  const { share = "", next = "", end = "" } = record.range ?? {};
  const header = joinFields(
    [VERSION, seal ? 1 : 0],
    [textField(record.algorithm), record.publicKey, ...[share, next, end].map(textField)],
  );
  const secrets = joinFields([], [record.secret, record.state]);
  const body = seal ? seal(header, secrets) : secrets;
  const size = header.length + body.length;
  if (size + 4 > MAX_RECORD_BYTES) {
    throw new MerklesigError(
      "LIMIT_EXCEEDED",
      "A key's record is limited to 1 MiB. Choose smaller parameters.",
    );
  }
  const bytes = new Uint8Array(size + 4);
  bytes.set(header);
  bytes.set(body, header.length);
  view(bytes).setUint32(size, crc32(bytes.subarray(0, size)));
  secrets.fill(0);
  return bytes;
}

/** Checks a record and reads its header. `where` names the store in errors. */
export function openEnvelope(bytes: Uint8Array, where: string): Envelope {
  if (bytes.length > MAX_RECORD_BYTES)
    throw keyDamaged(where, "it is over the 1 MiB limit of a key's record");
  const size = bytes.length - 4;
  if (size < 2 || view(bytes).getUint32(size) !== crc32(bytes.subarray(0, size))) {
    throw keyDamaged(where, "its checksum does not match, so it was altered or cut short. Restore a backup");
  }
  const [version, cipher] = bytes;
  if (version !== VERSION || cipher > 1) {
    throw keyDamaged(where, `its format (version ${version}, cipher ${cipher}) needs a newer merklesig`);
  }
  const [[name, publicKey, share, next, end], body] = splitFields(bytes.subarray(2, size), 5, where);
  const description: KeyDescription = { algorithm: textOf(name), publicKey, encrypted: cipher === 1 };
  if (share.length || next.length || end.length) {
    description.range = { share: textOf(share), next: indexOf(next), end: indexOf(end) };
    if (!isRange(description.range)) throw keyDamaged(where, "its index is out of range");
  }
  return { description, header: bytes.subarray(0, size - body.length), body };
}

/** Completes a record from a body that is in the clear, and wipes that body. */
export function readBody({ description, body }: Envelope, where: string): KeyRecord {
  const { encrypted: _, ...facts } = description;
  const [[secret, state], rest] = splitFields(body, 2, where);
  if (rest.length) throw keyDamaged(where, "bytes follow its last field");
  body.fill(0);
  return { ...facts, secret, state };
}
