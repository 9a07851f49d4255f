import { MerklesigError } from "../errors.ts";
import { preHashFunction } from "../verify/framing.ts";
import { type Named, type Parser, parseName } from "./names.ts";

export const unknownAlgorithm = (name: unknown): MerklesigError =>
  new MerklesigError(
    "UNKNOWN_ALGORITHM",
    `Unknown algorithm ${typeof name === "string" ? JSON.stringify(name.slice(0, 200)) : `of type ${typeof name}`}. ` +
      (typeof name === "string" ? "" : "A public key is { algorithm, bytes }, such as key.publicKey. ") +
      'Names look like "SLH-DSA-SHA2-128s" or "XMSS-SHA2_10_256+rapid"; algorithms() lists them. ' +
      'Keys of research schemes, such as WOTS+C, need the functions of "merklesig/research".',
  );

/** Reading a name takes a fiftieth of an LMS verification, and a research name can take longer than a whole one. */
const known = /* @__PURE__ */ new Map<Parser, Map<unknown, Named>>();
const MAX_KNOWN = 256;

/** What a name says, if it is spelled as one. */
export function lookUp(name: unknown, parse: Parser = parseName): Named {
  const names = known.get(parse) ?? new Map<unknown, Named>();
  const found = names.get(name);
  if (found) return found;
  const named = typeof name === "string" && parse(name);
  if (!named || (named.preHash && !preHashFunction(named.preHash))) throw unknownAlgorithm(name);
  if (names.size === MAX_KNOWN) names.clear();
  known.set(parse, names.set(name, named));
  return named;
}
