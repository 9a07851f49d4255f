import { algorithmInfo, algorithms } from "../entries/index.ts";
import { MerklesigError } from "../errors.ts";
import type { AlgorithmInfo } from "../types.ts";

/** Without the case and punctuation in which tools differ. */
const letters = (name: string) => name.toLowerCase().replace(/[^a-z\d+]/g, "");

function hintFor(typed: string): string | undefined {
  const [, stem, rapid = ""] = letters(typed).match(/^(.*?)(\+rapid)?$/) as string[];
  const names = algorithms();
  const match = names.find((name) => letters(name) === stem);
  if (match && rapid && !algorithmInfo(match).stateful) return "Only XMSS and LMS keys take +rapid.";
  if (match) return `Did you mean ${match}${rapid}?`;
  const first = stem && names.find((name) => letters(name).startsWith(stem));
  return first ? `Name a whole set, such as ${first}. \`merklesig algorithms\` lists them.` : undefined;
}

/** `algorithmInfo`, for a name as someone typed it. */
export function typedAlgorithm(name: string): AlgorithmInfo {
  try {
    return algorithmInfo(name);
  } catch (error) {
    const hint = (error as MerklesigError).code === "UNKNOWN_ALGORITHM" && hintFor(name);
    throw hint
      ? new MerklesigError("UNKNOWN_ALGORITHM", `Unknown algorithm ${JSON.stringify(name)}. ${hint}`)
      : error;
  }
}
