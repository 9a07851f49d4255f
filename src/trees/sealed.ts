// The store's cache, authenticated. An upper one-time key signs the root of the tree below it, so a damaged
// root that was believed would make that key sign a second value, and the signature would still verify.

import type { Algorithm } from "../algorithms/algorithm.ts";
import { concat, equal, NO_BYTES } from "../bytes.ts";
import { toBytes } from "../check.ts";
import { digest } from "../message/digest.ts";
import type { Store } from "../stores/store.ts";
import { secretly } from "../wasm/glue.ts";

export const TAG_BYTES = 32;
export const TOP_SLOT = 0;
const SHA256 = { function: 1, length: TAG_BYTES, suffix: NO_BYTES };

/** A slot, or so many bytes after a tag at `offset` in a slot that is shared. */
export interface Place {
  slot: number;
  offset?: number;
  length?: number;
}

/** A one-way function of the seed, for a key that will forget that seed. */
export const cacheKey = ({ signer }: Algorithm, seed: Uint8Array): Uint8Array =>
  secretly(signer, () =>
    digest(signer.core, { ...SHA256, prefix: toBytes("merklesig cache key", "domain") }, seed),
  ) as Uint8Array;

/** A place holds `tag ‖ bytes`, where `tag = SHA-256(domain ‖ seed ‖ SHA-256(label ‖ 00 ‖ bytes))`. */
export class SealedCache {
  #algorithm: Algorithm;
  #seed: Uint8Array;
  #store: Store;

  constructor(algorithm: Algorithm, seed: Uint8Array, store: Store) {
    this.#algorithm = algorithm;
    this.#seed = seed;
    this.#store = store;
  }

  /** The outer input has a fixed length, so it cannot be extended. */
  async #tag(label: string, bytes: Uint8Array): Promise<Uint8Array> {
    const { signer, spec } = this.#algorithm;
    const inner = await digest(
      signer.core,
      { ...SHA256, prefix: toBytes(`${spec} ${label}\0`, "label") },
      bytes,
    );
    const prefix = toBytes("merklesig tree cache", "domain");
    return secretly(signer, () => digest(signer.core, { ...SHA256, prefix, suffix: inner }, this.#seed));
  }

  /** What this key last saved in the place under this label, if it is there and whole. */
  async read({ slot, offset = 0, length = Infinity }: Place, label: string): Promise<Uint8Array | undefined> {
    const sealed = (await this.#store.readCache(slot))?.subarray(offset, offset + TAG_BYTES + length);
    if (!sealed) return;
    const bytes = sealed.subarray(TAG_BYTES);
    return equal(await this.#tag(label, bytes), sealed.subarray(0, TAG_BYTES)) ? bytes : undefined;
  }

  async write({ slot, offset = 0, length }: Place, label: string, bytes: Uint8Array): Promise<void> {
    const tag = await this.#tag(label, bytes);
    const shared = (length && (await this.#store.readCache(slot))) || NO_BYTES;
    const before = new Uint8Array(offset);
    before.set(shared.subarray(0, offset));
    const after = shared.subarray(offset + TAG_BYTES + bytes.length);
    await this.#store.writeCache(slot, concat([before, tag, bytes, after]));
  }
}
