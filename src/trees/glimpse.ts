// One path of the top tree, from a kilobyte of its cache. The cache's tag covers all of its megabytes, but a path
// needs no tag: it is right if it leads to the public key, and another that did would be a forgery of its own.

import type { Algorithm } from "../algorithms/algorithm.ts";
import { concat, equal } from "../bytes.ts";
import type { KeyRecord, Store } from "../stores/store.ts";
import { secretly } from "../wasm/glue.ts";
import { nodeNumber, type Region } from "./pyramid.ts";
import { TAG_BYTES, TOP_SLOT } from "./sealed.ts";

export interface Glimpse {
  leaf: number;
  /** The region's part of the leaf's authentication path. */
  path: Uint8Array[];
  root: Uint8Array;
}

/** `undefined` if the store cannot read parts of its cache, or those parts are missing or wrong. */
export async function glimpse(
  { signer, spec, info: { n } }: Algorithm,
  { secret, publicKey }: KeyRecord,
  store: Store,
  region: Region,
  leaf: number,
): Promise<Glimpse | undefined> {
  const { above, floor, height } = region;
  const offset = (h: number, index: number) => TAG_BYTES + n * nodeNumber(region, h, index);
  const siblings = Array.from({ length: height - floor }, (_, i) =>
    offset(floor + i, (leaf >> (floor + i)) ^ 1),
  );
  const nodes = await store.readCacheAt?.(TOP_SLOT, [offset(floor, leaf >> floor), ...siblings], n);
  if (nodes?.length !== 1 + siblings.length || nodes.some((node) => node.length !== n)) return;
  const [lowest, ...path] = nodes;
  return secretly(signer, () => {
    const root = path.reduce((node, sibling, i) => {
      const index = leaf >> (floor + i);
      const pair = concat(index & 1 ? [sibling, node] : [node, sibling]);
      return signer.pyramid(spec, secret, above, floor + i, index & ~1, pair).subarray(-n);
    }, lowest);
    return equal(signer.public_key(spec, secret, root), publicKey) ? { leaf, path, root } : undefined;
  });
}
