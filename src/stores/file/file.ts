import { wipe } from "../../bytes.ts";
import { MerklesigError } from "../../errors.ts";
import { fs, paths } from "../../platform/node/builtins.ts";
import { attempt, keyExists, keyNotFound } from "../errors.ts";
import { createVault, type StoreOptions } from "../passphrase.ts";
import { createQueue, ignore } from "../queue.ts";
import { type Envelope, encodeRecord, MAX_RECORD_BYTES, openEnvelope, type Seal } from "../record.ts";
import { applyChange, checkRange, checkStateful, MAX_CACHE_BYTES } from "../rules.ts";
import type { KeyDescription, KeyRecord, Store } from "../store.ts";
import { armor, dearmor, isKeyFile } from "./armor.ts";
import { createFile, errorCode, readParts, readSmallFile, replaceFiles, writeDisposable } from "./disk.ts";
import { checkLedgers, type Ledger, ledgerOf } from "./ledger.ts";
import { withLock } from "./lock.ts";
import { admit, findShare, narrow, rejoin } from "./shares.ts";

/** The largest record in base64, with room for line ends and indentation. */
const MAX_FILE_BYTES = 2 * MAX_RECORD_BYTES;

const notAdopted = (where: string, why: string) =>
  new MerklesigError(
    "KEY_NOT_ADOPTED",
    `${where} will not sign: ${why}. If this is the newest copy of the key and no other machine signs with it, ` +
      "run `merklesig adopt` or call adoptKey. In CI, keep the key in PostgreSQL or use SLH-DSA.",
  );

const damagedLedger = (where: string, { path }: Ledger) =>
  notAdopted(where, `its ledger, ${path}, is damaged, so spent indices are no longer known`);

const stale = (where: string, { path }: Ledger) =>
  new MerklesigError(
    "KEY_STALE",
    `${where} is out of date: by the ledger, ${path}, all its indices are spent, given away or held by another ` +
      "part of the key. Use that part, or generate a new key.",
  );

/** One name for each key, so that the next write removes the seed that a crash left there. The ledger's lock guards it. */
const tempOf = (file: string, { id }: Ledger) => `${file}.${id.slice(0, 12)}.tmp`;

/** Narrows a range to what this machine knows to be free. Reading takes no lock, since files are replaced whole. */
function consultLedger(key: Omit<KeyDescription, "encrypted">): Pick<KeyDescription, "range" | "adopted"> {
  if (!key.range) return {};
  const share = findShare(ledgerOf(key).read() ?? [], key.range);
  return { range: share ? narrow(share, key.range) : key.range, adopted: share !== undefined };
}

function textOf(record: KeyRecord, seal?: Seal): string {
  const bytes = encodeRecord(record, seal);
  const text = armor(bytes);
  wipe(bytes);
  return text;
}

function checkPath(path: string | URL): string {
  if (path instanceof URL && path.protocol === "file:")
    return process.getBuiltinModule("node:url").fileURLToPath(path);
  // A key's own text, given in place of its path, must not be echoed by an error.
  if (typeof path === "string" && path && !isKeyFile(path)) return path;
  throw new MerklesigError("INVALID_ARGUMENT", "fileStore needs the path of a key file.");
}

/** Keeps a key in a text file of mode 0600, and a stateful key's spent indices in this machine's ledger too. */
export function fileStore(path: string | URL, options: StoreOptions = {}): Store {
  const where = checkPath(path);
  // A later chdir must not lead to another file.
  const absolute = paths.resolve(where);
  const vault = createVault(options, where);
  const inTurn = createQueue();

  /** A rename must replace the file, and not a symbolic link to it. */
  function realPath(): string {
    if (!fs.statSync(absolute, { throwIfNoEntry: false })) throw keyNotFound(where);
    return fs.realpathSync.native(absolute);
  }
  const cachePath = (slot: number) => `${realPath()}.${slot}.cache`;

  function load(file: string): Envelope {
    const bytes = readSmallFile(file, MAX_FILE_BYTES);
    if (!bytes) throw keyNotFound(where);
    const text = bytes.toString();
    // A small file is read into the pool that all of the program's Buffers share.
    wipe(bytes);
    return openEnvelope(dearmor(text, where), where);
  }

  function loadDescription(): KeyDescription {
    const { description, body } = load(absolute);
    wipe(body);
    return description;
  }

  function checkVacant(): void {
    if (fs.lstatSync(absolute, { throwIfNoEntry: false })) throw keyExists(where);
    fs.accessSync(paths.dirname(absolute), fs.constants.W_OK);
  }

  async function create(record: KeyRecord, origin?: "split"): Promise<void> {
    checkRange(record);
    checkVacant();
    const seal = await vault.sealNew();
    const write = (saved: KeyRecord, temp: string) =>
      createFile({ path: absolute, temp, text: textOf(saved, seal) }).catch((error) => {
        throw errorCode(error) === "EEXIST" ? keyExists(where) : error;
      });
    const claim = record.range;
    if (!claim) return write(record, `${absolute}.${crypto.randomUUID()}.tmp`);

    const ledger = ledgerOf(record);
    await ledger.locked(async () => {
      const shares = ledger.read();
      if (!shares) throw damagedLedger(where, ledger);
      const split = origin === "split";
      const range = split || shares.length === 0 ? admit(shares, claim, split) : rejoin(shares, claim);
      if (!range) throw stale(where, ledger);
      await replaceFiles(ledger.file(shares));
      await write({ ...record, range }, tempOf(absolute, ledger));
    });
  }

  async function update(file: string, change: (record: KeyRecord) => KeyRecord): Promise<void> {
    const { record, seal } = await vault.open(load(file));
    checkStateful(record);
    const claim = record.range;
    const ledger = ledgerOf(record);
    await ledger.locked(async () => {
      const shares = ledger.read();
      if (!shares) throw damagedLedger(where, ledger);
      const share = findShare(shares, claim);
      if (!share)
        throw notAdopted(where, "this machine's ledger does not know which of its indices are spent");
      const range = narrow(share, claim);
      if (range.next === range.end && claim.next < claim.end) throw stale(where, ledger);
      const changed = applyChange({ ...record, range }, change);
      Object.assign(share, changed.range);
      // A crash may keep either file without the other. Whichever is ahead then counts, and nothing was signed.
      const text = textOf(changed, seal);
      await replaceFiles(ledger.file(shares), { path: file, temp: tempOf(file, ledger), text });
    });
  }

  async function adopt(): Promise<void> {
    const key = loadDescription();
    const claim = key.range;
    if (!claim) return;
    if (process.env.CI) {
      throw new MerklesigError(
        "KEY_NOT_ADOPTED",
        `${where} cannot be adopted where CI is set: each fresh runner would sign with the same indices. ` +
          "Keep the key in PostgreSQL (postgresStore, or a postgres:// URL), or use SLH-DSA, which has no state.",
      );
    }
    const ledger = ledgerOf(key);
    await ledger.locked(async () => {
      // A damaged ledger starts again from the owner's word.
      const shares = ledger.read() ?? [];
      const share = findShare(shares, claim);
      if (share) Object.assign(share, narrow(share, claim));
      else if (!admit(shares, claim, false)) throw stale(where, ledger);
      await replaceFiles(ledger.file(shares));
    });
  }

  async function readCache(slot: number): Promise<Uint8Array | undefined> {
    const bytes = readSmallFile(cachePath(slot), MAX_CACHE_BYTES);
    // Not a Buffer, whose `slice` does not copy.
    return bytes && new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  const readCacheAt = async (slot: number, offsets: number[], length: number) =>
    readParts(cachePath(slot), offsets, length);
  const writeCache = async (slot: number, bytes: Uint8Array) => writeDisposable(cachePath(slot), bytes);

  return {
    checkVacant: (key) =>
      attempt(`create ${where}`, async () => {
        checkVacant();
        if (key?.stateful) await checkLedgers();
        await vault.sealNew();
      }),
    create: (record, origin) => attempt(`create ${where}`, () => create(record, origin)),
    read: () =>
      attempt(`read ${where}`, async () => {
        const { record } = await vault.open(load(absolute));
        return record.range ? { ...record, range: consultLedger(record).range } : record;
      }),
    update: (change) =>
      attempt(`update ${where}`, (callers) =>
        inTurn(() => {
          const file = realPath();
          // The ledger's lock orders copies of a key. This one orders users of one file who have a ledger each.
          return withLock(`${file}.lock`, () => update(file, callers(change)));
        }),
      ),
    describe: () =>
      attempt(`read ${where}`, async () => {
        const description = loadDescription();
        return { ...description, ...consultLedger(description) };
      }),
    adopt: () => attempt(`adopt ${where}`, adopt),
    readCache: (slot) => readCache(slot).catch(ignore),
    readCacheAt: (slot, offsets, length) => readCacheAt(slot, offsets, length).catch(ignore),
    writeCache: (slot, bytes) => writeCache(slot, bytes).catch(ignore),
  };
}

/**
 * Lets a key file that was made elsewhere sign on this machine. The caller vouches that it is the newest copy and that
 * no other machine will sign with it, which no software can check: if either is false, signatures can be forged.
 */
export async function adoptKey(store: Store): Promise<void> {
  if (!store?.adopt) {
    throw new MerklesigError(
      "INVALID_ARGUMENT",
      "adoptKey takes a fileStore. Other stores need no adoption.",
    );
  }
  await store.adopt();
}
