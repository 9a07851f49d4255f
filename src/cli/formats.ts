// Keys in other tools' formats. Signing with a key of our own does not wait for their parsers to load.
import { MerklesigError } from "../errors.ts";
import { isPublic, readItems } from "../formats/container.ts";
import { importPrivateKey } from "../formats/private-key.ts";
import { exportPublicKey, importPublicKey } from "../formats/public-key.ts";
import { about, usageError } from "./failure.ts";
import type { FoundKey, Peek } from "./keys.ts";
import { readPublicKey } from "./public-key.ts";

export async function peekContainer(
  location: string,
  bytes: Uint8Array,
  { algorithm, wanted }: Peek,
): Promise<FoundKey> {
  try {
    const items = readItems(bytes);
    if (wanted || !items.every(isPublic)) {
      const opened = await importPrivateKey(bytes);
      return { location, type: "PKCS#8 private key", publicKey: opened.publicKey, encrypted: false, opened };
    }
    const type = items[0]?.kind === "certificate" ? "certificate" : "public key";
    return { location, type, publicKey: readPublicKey(location, algorithm, bytes) };
  } catch (error) {
    throw error instanceof MerklesigError ? about(location, error) : error;
  }
}

/** A private key knows its own name, so --algorithm can only agree with it. */
export function checkOwnName({ location, publicKey }: FoundKey, algorithm: string): void {
  const named = importPublicKey(exportPublicKey(publicKey), { algorithm });
  if (named.algorithm.endsWith("+rapid") !== publicKey.algorithm.endsWith("+rapid")) {
    throw usageError(`${location} is not a +rapid key. Leave --algorithm out.`);
  }
}
