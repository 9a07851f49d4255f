// What FIPS 205 puts in front of a message (Algorithms 22 and 23).

import type { Named } from "../algorithms/names.ts";
import { concat } from "../bytes.ts";
import { toBytes } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import type { VerifyOptions } from "../types.ts";
import type { Hash } from "../wasm/window.ts";

export const FRAMING_OPTIONS = ["context", "preHash"];

/** In the order of their OIDs, 2.16.840.1.101.3.4.2.1 to 12. */
const PRE_HASHES: unknown[] = [
  "SHA2-256",
  "SHA2-384",
  "SHA2-512",
  "SHA2-224",
  "SHA2-512/224",
  "SHA2-512/256",
  "SHA3-224",
  "SHA3-256",
  "SHA3-384",
  "SHA3-512",
  "SHAKE-128",
  "SHAKE-256",
];

/** The core's number for a pre-hash, or 0. */
export const preHashFunction = (name: unknown): number => PRE_HASHES.indexOf(name) + 1;

export interface Framing {
  header: Uint8Array;
  /** What stands in for the message. */
  preHash?: Hash;
}

export function frame(named: Named, options: VerifyOptions = {}): Framing {
  const { context = new Uint8Array(), preHash = named.preHash } = options;
  const bytes = toBytes(context, "context");
  const number = preHashFunction(preHash);
  if (bytes.length > 255) throw new MerklesigError("LIMIT_EXCEEDED", "context can be at most 255 bytes");
  if (preHash !== undefined && (!number || preHash !== (named.preHash ?? preHash))) {
    throw new MerklesigError(
      "INVALID_OPTION",
      `preHash must be ${named.preHash ?? 'a name such as "SHA2-256"'}`,
    );
  }
  const oid = preHash ? [6, 9, 96, 134, 72, 1, 101, 3, 4, 2, number] : [];
  return {
    header: concat([[+!!preHash, bytes.length], bytes, oid]),
    // SHAKE gives twice its strength.
    preHash: preHash ? { function: number, length: +preHash.slice(-3) / (number > 10 ? 4 : 8) } : undefined,
  };
}
