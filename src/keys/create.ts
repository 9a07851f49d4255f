// Making keys, and opening stored ones.

import type { Algorithm, Catalog } from "../algorithms/algorithm.ts";
import { equal, NO_BYTES, wipe } from "../bytes.ts";
import { checkOptions } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import { checkWork, WORK_OPTIONS } from "../pool/run.ts";
import { checkStore, newRange } from "../stores/rules.ts";
import type { KeyRecord, Store } from "../stores/store.ts";
import { checkMode, inMode, pathsFor } from "../trees/choose.ts";
import { buildPyramid } from "../trees/pyramid.ts";
import { forget, modeOf } from "../trees/state.ts";
import type { KeyOptions, SigningKey } from "../types.ts";
import { frame } from "../verify/framing.ts";
import { secretly } from "../wasm/glue.ts";
import { statefulKey } from "./stateful.ts";
import { checkStrength, statelessKey } from "./stateless.ts";

export interface Origin {
  seed: Uint8Array;
  index: bigint;
  expectPublicKey?: Uint8Array;
}

/** A copy of options whose names are checked later, once the algorithm is known. */
export function ownOptions<T extends object>(given: T): T {
  checkOptions(given, Object.keys(Object(given)));
  return { ...given };
}

/** Nothing is stored until the key is whole. */
export async function createKey(
  algorithm: Algorithm,
  origin: Origin,
  options: KeyOptions,
): Promise<SigningKey> {
  const { signer, spec, info } = algorithm;
  const { seed, index, expectPublicKey } = origin;
  const { store } = options;
  checkOptions(options, ["store", ...(info.stateful ? ["traversal", "forwardSecure"] : []), ...WORK_OPTIONS]);
  checkWork(options);
  const mode = checkMode(algorithm, options);
  if (store !== undefined) await checkStore(store).checkVacant({ stateful: info.stateful });

  function recordOf(root: Uint8Array): KeyRecord {
    const publicKey = secretly(signer, () => signer.public_key(spec, seed, root));
    if (expectPublicKey && !equal(publicKey, expectPublicKey)) {
      throw new MerklesigError(
        "INVALID_KEY",
        "The seed does not give the expected public key. It is damaged, or another tool derives its keys in another way.",
      );
    }
    options.signal?.throwIfAborted();
    return { algorithm: info.name, publicKey, secret: seed, state: NO_BYTES };
  }

  if (info.signatures === undefined) {
    const top = { above: new Uint32Array(), first: 0, floor: 0, height: info.levels[0].height };
    const record = recordOf((await buildPyramid(algorithm, seed, top, options)).root);
    await store?.create(record);
    return statelessKey(algorithm, seed, record.publicKey);
  }

  if (!store) {
    throw new MerklesigError(
      "STORE_REQUIRED",
      `${info.name} must remember which one-time keys it has used. Pass { store: fileStore(path) }, ` +
        "or memoryStore() for a key to throw away.",
    );
  }
  const paths = pathsFor(inMode(algorithm, mode), mode, seed, store);
  const { root, ...secrets } = await paths.generate(seed, index, options);
  try {
    const record = { ...recordOf(root), ...secrets, range: newRange(index, info.signatures) };
    await store.create(record);
    await paths.save();
    return statefulKey(inMode(algorithm, mode), store, record, paths);
  } finally {
    wipe(seed);
    forget(secrets);
  }
}

export async function generateKeyIn(
  catalog: Catalog,
  name: string,
  given: KeyOptions = {},
): Promise<SigningKey> {
  const options = ownOptions(given);
  const algorithm = await catalog(name);
  // A key that is bound to a weak pre-hash could never sign.
  checkStrength(frame(algorithm.named), algorithm.info);
  const seed = crypto.getRandomValues(new Uint8Array(algorithm.info.seedBytes));
  return createKey(algorithm, { seed, index: 0n }, options);
}

export async function openKeyIn(catalog: Catalog, store: Store): Promise<SigningKey> {
  const record = await checkStore(store).read();
  const algorithm = await catalog(record.algorithm);
  const { info } = algorithm;
  const { range } = record;
  const fits = info.signatures === undefined ? !range : range && range.end <= info.signatures;
  if (!fits || record.secret.length !== info.seedBytes || record.publicKey.length !== info.publicKeyBytes) {
    throw new MerklesigError(
      "KEY_DAMAGED",
      `The stored key's sizes or indices do not fit ${info.name}. Restore a backup.`,
    );
  }
  return range
    ? statefulKey(inMode(algorithm, modeOf(record)), store, record)
    : statelessKey(algorithm, record.secret, record.publicKey);
}
