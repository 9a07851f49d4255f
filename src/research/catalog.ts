// The research entry's names and its module. Any other name goes to the standard catalog, to be compared with.

import compile from "../../wasm/prebuilt/research.wasm";
import { type Catalog, describe } from "../algorithms/algorithm.ts";
import { standardCatalog, algorithmInfo as standardInfo, standardVerifiers } from "../algorithms/catalog.ts";
import { lookUp } from "../algorithms/lookup.ts";
import { type Named, parseName } from "../algorithms/names.ts";
import { MerklesigError } from "../errors.ts";
import type { AlgorithmInfo } from "../types.ts";
import type { Verifiers } from "../verify/verify.ts";
import { bindSigner, type Signer } from "../wasm/glue.ts";
import type { ResearchFamily, ResearchNamed } from "./family.ts";
import { boundedLeakage, xmss2011 } from "./founding.ts";
import { sphincs } from "./sphincs.ts";
import { winternitz } from "./winternitz.ts";

/** A new family takes a row here, and one in wasm/core/src/research/mod.rs. */
const FAMILIES: ResearchFamily[] = [winternitz, sphincs, xmss2011, boundedLeakage];

let signer: Signer | undefined;

/** @internal */
export function researchSigner(): Signer {
  signer ??= bindSigner(compile);
  return signer;
}

function parse(name: string): Named {
  for (const family of FAMILIES) {
    const named = family.parse(name);
    if (named) return named;
  }
  const named = parseName(name);
  if (named) return named;
  throw new MerklesigError(
    "UNKNOWN_ALGORITHM",
    `Unknown algorithm ${JSON.stringify(name.slice(0, 200))}. Research names look like ` +
      FAMILIES.map(({ example }) => `"${example}"`).join(" or "),
  );
}

const isResearch = (named: Named): named is ResearchNamed => "family" in named;

export function algorithmInfo(name: string): AlgorithmInfo {
  const named = lookUp(name, parse);
  if (!isResearch(named)) return standardInfo(name);
  const info = describe(researchSigner(), name, named, { family: named.family, standard: false });
  return { ...info, hash: named.hash ?? info.hash };
}

/** @internal */
export const researchCatalog: Catalog = (name) => {
  const named = lookUp(name, parse);
  if (!isResearch(named)) return standardCatalog(name);
  return {
    named,
    spec: Uint8Array.from(named.spec),
    info: algorithmInfo(name),
    signer: researchSigner(),
    ...named.keys,
  };
};

/** @internal */
export const researchVerifiers: Verifiers = {
  parse,
  core: (named) => (isResearch(named) ? researchSigner().core : standardVerifiers.core(named)),
};
