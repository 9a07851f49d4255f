/** Records under a passphrase. The body is `salt ‖ nonce ‖ AES-256-GCM(secrets)`, with the header as associated data. */

import { checkOptions } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import { nodeCrypto } from "../platform/node/builtins.ts";
import { keyDamaged } from "./errors.ts";
import { createQueue } from "./queue.ts";
import { type Envelope, readBody, type Seal } from "./record.ts";
import type { KeyRecord } from "./store.ts";

export interface StoreOptions {
  /** A function is called only when a passphrase is needed. `creating` tells a prompt to ask twice. */
  passphrase?: string | ((request: { creating: boolean }) => string | Promise<string>);
}

/** 64 MiB. The format fixes the cost, so that no file can ask for more. */
const SCRYPT = { N: 1 << 16, r: 8, p: 2, maxmem: 65 << 20 };
const SALT_BYTES = 16;
const NONCE_BYTES = 24;
const TAG_BYTES = 16;

interface Derived {
  salt: Uint8Array;
  key: Uint8Array;
}

function checkPassphrase(passphrase: unknown): string {
  if (typeof passphrase === "string" && passphrase) return passphrase;
  throw new MerklesigError("INVALID_OPTION", "A passphrase must be a string that is not empty.");
}

/** Each write has its own AES key, as a busy signer could outrun the 2^32 messages that random GCM nonces allow. */
const cipherInputs = ({ key }: Derived, nonce: Uint8Array) =>
  ["aes-256-gcm", nodeCrypto().createHmac("sha256", key).update(nonce).digest(), new Uint8Array(12)] as const;

const sealWith =
  (derived: Derived): Seal =>
  (header, body) => {
    const nonce = nodeCrypto().randomBytes(NONCE_BYTES);
    const cipher = nodeCrypto()
      .createCipheriv(...cipherInputs(derived, nonce))
      .setAAD(header);
    return Buffer.concat([derived.salt, nonce, cipher.update(body), cipher.final(), cipher.getAuthTag()]);
  };

function unseal(derived: Derived, { header, body }: Envelope, where: string): Uint8Array {
  const start = SALT_BYTES + NONCE_BYTES;
  const decipher = nodeCrypto().createDecipheriv(...cipherInputs(derived, body.subarray(SALT_BYTES, start)));
  decipher.setAAD(header).setAuthTag(body.subarray(-TAG_BYTES));
  const secrets = decipher.update(body.subarray(start, -TAG_BYTES));
  try {
    decipher.final();
  } catch {
    // The checksum has ruled out accidental damage.
    throw new MerklesigError("WRONG_PASSPHRASE", `Wrong passphrase for ${where}.`);
  }
  return secrets;
}

/** One store's passphrase. It remembers the derived key, so the KDF runs once. */
export function createVault(options: StoreOptions, where: string) {
  checkOptions(options, ["passphrase"]);
  const { passphrase } = options;
  if (passphrase !== undefined && typeof passphrase !== "function") checkPassphrase(passphrase);
  // Concurrent calls share one prompt.
  const inTurn = createQueue();
  let known: Derived | undefined;

  async function derive(salt: Uint8Array, creating: boolean): Promise<Derived> {
    if (passphrase === undefined) {
      throw new MerklesigError("PASSPHRASE_REQUIRED", `${where} is encrypted. Give its passphrase.`);
    }
    const typed = typeof passphrase === "function" ? await passphrase({ creating }) : passphrase;
    // Keyboards and systems differ in how they compose accents. Node would copy a string into its shared buffer pool.
    const text = new TextEncoder().encode(checkPassphrase(typed).normalize("NFC"));
    return new Promise((resolve, reject) =>
      nodeCrypto().scrypt(text, salt, 32, SCRYPT, (error, key) => {
        text.fill(0);
        if (error) reject(error);
        else resolve({ salt, key });
      }),
    );
  }

  return {
    /** How to encrypt a new key, if at all. */
    sealNew: (): Promise<Seal | undefined> =>
      inTurn(async () => {
        if (passphrase === undefined) return undefined;
        known ??= await derive(nodeCrypto().randomBytes(SALT_BYTES), true);
        return sealWith(known);
      }),

    /** The record, and how to write it back as it was found: encrypted or not. */
    open: (envelope: Envelope): Promise<{ record: KeyRecord; seal?: Seal }> =>
      inTurn(async () => {
        if (!envelope.description.encrypted) return { record: readBody(envelope, where) };
        if (envelope.body.length < SALT_BYTES + NONCE_BYTES + TAG_BYTES) {
          throw keyDamaged(where, "its encrypted part is cut short");
        }
        const salt = Buffer.from(envelope.body.subarray(0, SALT_BYTES));
        const derived = known && salt.equals(known.salt) ? known : await derive(salt, false);
        const body = unseal(derived, envelope, where);
        known = derived;
        return { record: readBody({ ...envelope, body }, where), seal: sealWith(derived) };
      }),
  };
}
