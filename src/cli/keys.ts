// What may stand after --key: our key file, a postgres:// URL, PKCS#8, or a public key in any form.

import { openKey } from "../entries/index.ts";
import { fs } from "../platform/node/builtins.ts";
import { isKeyFile } from "../stores/file/armor.ts";
import { fileStore } from "../stores/file/file.ts";
import type { StoreOptions } from "../stores/passphrase.ts";
import { describeStore } from "../stores/rules.ts";
import type { KeyDescription, Store } from "../stores/store.ts";
import type { PublicKey, SigningKey } from "../types.ts";
import { usageError } from "./failure.ts";
import { readKeyFile, STDIN } from "./input.ts";
import { isPostgresUrl, parseUrl, withPostgres } from "./postgres.ts";
import { existingPassphrase } from "./terminal.ts";

/** All that can be known without a passphrase. */
export interface FoundKey extends Partial<Pick<KeyDescription, "range" | "adopted" | "encrypted">> {
  location: string;
  type: "private key" | "PKCS#8 private key" | "public key" | "certificate";
  publicKey: PublicKey;
  /** Reading a PKCS#8 file opens it. */
  opened?: SigningKey;
}

export const remainingIn = ({ range }: FoundKey) => range && range.end - range.next;

export function withStore<T>(
  location: string,
  passphrase: StoreOptions["passphrase"],
  use: (store: Store) => Promise<T>,
): Promise<T> {
  return isPostgresUrl(location)
    ? withPostgres(location, { passphrase }, use)
    : use(fileStore(location, { passphrase }));
}

async function peekStore(location: string): Promise<FoundKey> {
  const { algorithm, publicKey: bytes, ...facts } = await withStore(location, undefined, describeStore);
  return { location, type: "private key", publicKey: { algorithm, bytes }, ...facts };
}

export interface Peek {
  algorithm?: string;
  wanted?: "private";
  /** The file's contents, if they have been read: a pipe gives them only once. */
  bytes?: Uint8Array;
}

async function peekFile(
  location: string,
  { algorithm, wanted, bytes = readKeyFile(location, wanted ? ".key" : ".pub") }: Peek,
): Promise<FoundKey> {
  if (isKeyFile(Buffer.from(bytes).toString("latin1").replaceAll("\0", ""))) {
    if (location !== STDIN && fs.statSync(location).isFile()) return peekStore(location);
    throw usageError(
      "A merklesig key must be a file, not a pipe. PKCS#8 can be piped: see `export --private`.",
    );
  }
  return (await import("./formats.ts")).peekContainer(location, bytes, { algorithm, wanted });
}

export async function peekKey(location: string, options: Peek = {}): Promise<FoundKey> {
  const found = await (isPostgresUrl(location) ? peekStore(location) : peekFile(location, options));
  const { algorithm } = options;
  if (algorithm !== undefined && found.type.endsWith("private key")) {
    (await import("./formats.ts")).checkOwnName(found, algorithm);
  }
  return found;
}

/** Opens a private key, asking for its passphrase if it has one. */
export async function withKey<T>(
  { location, encrypted, opened }: FoundKey,
  use: (key: SigningKey, passphrase?: string) => Promise<T>,
): Promise<T> {
  if (opened) return use(opened);
  const passphrase = encrypted ? await existingPassphrase(location) : undefined;
  return withStore(location, passphrase, async (store) => use(await openKey(store), passphrase));
}

/** Where `--out` puts a key and its public half. `release` and `release.key` mean the same. */
export function newKeyPaths(out: string): { keyPath: string; publicPath: string } {
  if (isPostgresUrl(out))
    return { keyPath: out, publicPath: `${encodeURIComponent(parseUrl(out).name)}.pub` };
  if (out.includes("://"))
    throw usageError("--out takes a name or a postgres:// URL, and no other kind of URL.");
  const name = out.replace(/\.(key|pub)$/, "");
  if (/(^|[/\\])(\.{0,2}|-)$/.test(name))
    throw usageError("--out needs a name for the key, such as release.");
  return { keyPath: `${name}.key`, publicPath: `${name}.pub` };
}
