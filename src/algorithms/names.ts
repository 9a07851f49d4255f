// The spelling of algorithm names, and nothing else: which numbers make a set is for the core to say.
// wasm/core/src/set.rs gives the meaning of a spec's numbers.

const XMSS = 0;
export const LMS = 2;
const SPHINCS = 4;

/** What a name says. A bare family's spec is one number long. */
export interface Named {
  spec: number[];
  rapid?: boolean;
  /** WOTS+C, whose counter must pass a test: the tries that this takes on average. */
  tries?: number;
  /** Takes FIPS 205's context and pre-hash. */
  framed?: boolean;
  /** The pre-hash that the key is bound to. */
  preHash?: string;
}

export type Parser = (name: string) => Named | null | undefined;

export const XMSS_HASHES = ["SHA2", "SHAKE", "SHAKE256"];
const LMS_HASHES = ["SHA256", "SHAKE"];
const VARIANTS = ["SLH-DSA", "SPHINCS+", "SPHINCS+C"];
const SPHINCS_HASHES = ["SHA2", "SHAKE", "Haraka"];

export const parseXmss: Parser = (name) => {
  const [whole, multi, hash, h, d, bits, rapid] =
    /^XMSS(MT)?(?:-(SHA2|SHAKE|SHAKE256)_([1-6]\d)(?:\/([2-9]|12))?_(192|256|512))?(\+rapid)?$/.exec(name) ??
    [];
  if (!whole) return;
  const numbers = hash ? [XMSS_HASHES.indexOf(hash), +bits / 8, +h, +(d ?? 1)] : [];
  return { spec: [XMSS + +!!multi, ...numbers], rapid: !!rapid };
};

export const parseLms: Parser = (name) => {
  const [whole, family, hash, n, trees, rapid] =
    /^(LMS|HSS)(?:-(SHA256|SHAKE)_M(24|32)_(H[1-9]\d?_W\d(?:\/H[1-9]\d?_W\d){0,7}))?(\+rapid)?$/.exec(name) ??
    [];
  if (!whole) return;
  const levels = trees
    ?.split("/")
    .map((tree) => [+(hash === "SHAKE"), +n, ...tree.slice(1).split("_W").map(Number)]);
  return {
    spec: [LMS + +(family === "HSS"), ...(levels ? [levels.length, ...levels.flat()] : [])],
    rapid: !!rapid,
  };
};

export const parseSlhDsa: Parser = (name) => {
  const match = /^SLH-DSA-(SHA2|SHAKE)-(128|192|256)([sf])(?:-with-(SHA.+))?$/.exec(name);
  return (
    match && {
      spec: [SPHINCS, 0, +(match[1] === "SHAKE"), 0, +match[2] / 8, +(match[3] === "f")],
      framed: true,
      preHash: match[4],
    }
  );
};

export const parseSphincs: Parser = (name) => {
  const match = /^(SPHINCS\+C?)-(SHA2|SHAKE|Haraka)-(128|192|256)([sf])-(simple|robust)$/.exec(name);
  if (!match) return;
  const [, variant, hash, bits, speed, mode] = match;
  const numbers = [VARIANTS.indexOf(variant), SPHINCS_HASHES.indexOf(hash), +(mode === "robust"), +bits / 8];
  return { spec: [SPHINCS, ...numbers, +(speed === "f")] };
};

export const parseName: Parser = (name) =>
  parseSlhDsa(name) ?? parseXmss(name) ?? parseLms(name) ?? parseSphincs(name);

export const isHaraka = ([family, , hash]: ArrayLike<number> & Iterable<number>): boolean =>
  family === SPHINCS && hash === 2;

export const familyName = (spec: ArrayLike<number>): string =>
  ["XMSS", "XMSSMT", "LMS", "HSS"][spec[0]] ?? VARIANTS[spec[1]];

/** The inverse of `parseName`, suffixes aside. */
export function formatName(spec: Uint8Array): string {
  const family = familyName(spec);
  if (spec[0] < LMS) {
    const [, hash, n, h, d] = spec;
    return `${family}-${XMSS_HASHES[hash]}_${h}${d > 1 ? `/${d}` : ""}_${8 * n}`;
  }
  if (spec[0] < SPHINCS) {
    const trees = Array.from({ length: spec[1] }, (_, i) => `H${spec[4 + 4 * i]}_W${spec[5 + 4 * i]}`);
    return `${family}-${LMS_HASHES[spec[2]]}_M${spec[3]}_${trees.join("/")}`;
  }
  const [, variant, hash, robust, n, fast] = spec;
  const mode = variant ? `-${robust ? "robust" : "simple"}` : "";
  return `${family}-${SPHINCS_HASHES[hash]}-${8 * n}${fast ? "f" : "s"}${mode}`;
}
