// How a stateless signature is cut into jobs. `Params::parts` in wasm/core/src/sphincs/sign.rs numbers the parts.

import { blockCost, leafCost } from "../algorithms/algorithm.ts";
import { JOB_MS } from "../pool/run.ts";
import type { AlgorithmInfo } from "../types.ts";

/** The parts `first` to `end - 1`, and their estimated time. */
interface Share {
  first: number;
  end: number;
  ms: number;
}

/** `count` trees of `width` parts each, short ones several to a job. */
function together(start: number, count: number, width: number, ms: number): Share[] {
  const size = Math.ceil(JOB_MS / 4 / ms);
  return Array.from({ length: Math.ceil(count / size) }, (_, i) => {
    const [from, to] = [i * size, Math.min(count, (i + 1) * size)];
    return { first: start + from * width, end: start + to * width, ms: (to - from) * ms };
  });
}

/** A path's top node is half of its work. Without this, seven layers would keep only seven workers busy. */
function halve({ first, end, ms }: Share): Share[] {
  if (ms <= JOB_MS || end - first < 3) return [{ first, end, ms }];
  return [{ first: end - 1, end, ms: ms / 2 }, ...halve({ first, end: end - 1, ms: ms / 2 })];
}

/** The FORS trees and the nodes of the layers' paths. The longest come first, so that workers end together. */
export function shares(info: AlgorithmInfo): Share[] {
  const { trees, height } = info.fors as NonNullable<AlgorithmInfo["fors"]>;
  const [layer] = info.levels;
  const layerMs = 2 ** layer.height * leafCost(info, layer);
  return [
    ...together(trees, info.levels.length, layer.height, layerMs).flatMap(halve),
    ...together(0, trees, 1, 3 * 2 ** height * blockCost(info)),
  ].sort((a, b) => b.ms - a.ms);
}
