/** The indices `next` to `end - 1`. HSS indices reach 2^200. */
export interface IndexRange {
  /** Random, and new for each generated key and each part split off: the ledger tells parts apart by it. */
  share: string;
  next: bigint;
  end: bigint;
}

/** All that must survive of a key. */
export interface KeyRecord {
  /** The full name, `+rapid` included. */
  algorithm: string;
  publicKey: Uint8Array;
  /** The seed. A forward-secure key's changes with every signature. */
  secret: Uint8Array;
  /** Absent on a stateless key. */
  range?: IndexRange;
  /** Secret traversal state, empty by default. It knows its own index, so a store may raise `next` past it. */
  state: Uint8Array;
}

/** What a store can tell without the passphrase. */
export interface KeyDescription extends Pick<KeyRecord, "algorithm" | "publicKey" | "range"> {
  encrypted: boolean;
  /** Stateful key files only: whether this machine's ledger lets the key sign. */
  adopted?: boolean;
}

/**
 * One atomic, durable read-modify-write of a small record, plus a disposable cache.
 * Records that a store hands out are the caller's own copies, and it keeps none of the arrays that it is given.
 */
export interface Store {
  /** Rejects as `create` would, so that a long key generation fails before it starts, and a split loses nothing. */
  checkVacant(key?: { stateful: boolean }): Promise<void>;
  /**
   * Saves a new key durably, and never replaces one. `"split"` vouches that another store has just given the range
   * up. Without it a known key is taken for one made again from its seed, which gets no given-away index.
   */
  create(record: KeyRecord, origin?: "split"): Promise<void>;
  /** The record, its range narrowed to what the store knows to be unspent. */
  read(): Promise<KeyRecord>;
  /**
   * Gives `change` the record as `read` would, under a lock, and resolves once what it returned is durable.
   * `change` may only raise `next` (spending) or lower `end` (giving away). If it throws, nothing is written.
   * A store that lost a race may call it again, on the newer record: only the last call counts.
   */
  update(change: (record: KeyRecord) => KeyRecord): Promise<void>;
  /** The bytes last saved in this slot, or any others, or none: the key authenticates them. Never rejects. */
  readCache(slot: number): Promise<Uint8Array | undefined>;
  /** As `readCache`, for up to `length` bytes at each offset. It spares a fresh signer the rest of a large slot. */
  readCacheAt?(slot: number, offsets: number[], length: number): Promise<Uint8Array[] | undefined>;
  /** Best effort; never rejects. A key uses slots 0 to 15, of at most 9 MiB each. */
  writeCache(slot: number, bytes: Uint8Array): Promise<void>;
  /** On stores that encrypt. Call `describeStore`. */
  describe?(): Promise<KeyDescription>;
  /** On stores that keep a ledger. Call `adoptKey`. */
  adopt?(): Promise<void>;
}
