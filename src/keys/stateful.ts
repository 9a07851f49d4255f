import type { Algorithm } from "../algorithms/algorithm.ts";
import { wipe } from "../bytes.ts";
import type { KeyRecord, Store } from "../stores/store.ts";
import { pathsFor } from "../trees/choose.ts";
import type { Paths } from "../trees/paths.ts";
import { forget, modeOf } from "../trees/state.ts";
import type { SigningKey } from "../types.ts";
import { makeKey } from "./key.ts";
import { Reserver, rangeOf } from "./reserve.ts";
import { handOver, indivisible } from "./split.ts";
import { signStateful } from "./stateful-sign.ts";

export function statefulKey(
  algorithm: Algorithm,
  store: Store,
  record: KeyRecord,
  paths: Paths = pathsFor(algorithm, modeOf(record), record.secret, store),
): SigningKey {
  const [key, divisible] = [record.publicKey, record.state.length === 0];
  forget(record);
  const publicKey = { algorithm: algorithm.info.name, bytes: key };
  const stateful = { algorithm, key, reserver: new Reserver(store, publicKey, paths) };
  return makeKey(
    key,
    { algorithm, sign: (message, options, hazards) => signStateful(stateful, message, options, hazards) },
    {
      async remaining() {
        const record = await store.read();
        wipe(record.secret, record.state);
        const { next, end } = rangeOf(record, publicKey);
        return end - next;
      },
      async split(count, target) {
        if (!divisible) throw indivisible();
        return statefulKey(algorithm, target, await handOver(publicKey, store, count, target));
      },
    },
  );
}
