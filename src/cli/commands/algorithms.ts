import { algorithmInfo, algorithms } from "../../entries/index.ts";
import { hashCounts } from "../../model/hash-counts.ts";
import type { AlgorithmInfo } from "../../types.ts";
import { usageError } from "../failure.ts";
import { capacity, count, table } from "../format.ts";
import { typedAlgorithm } from "../names.ts";
import { print, printJson } from "../output.ts";

function select(words: string[]): AlgorithmInfo[] {
  const wanted = words.map((word) => word.toLowerCase());
  const names = algorithms().filter((name) => wanted.every((word) => name.toLowerCase().includes(word)));
  if (names.length) return names.map((name) => algorithmInfo(name));
  if (words.length > 1) throw usageError(`No algorithm's name has all of: ${words.join(", ")}.`);
  // Multi-level HSS and +rapid names are too many to list, and valid all the same.
  return [typedAlgorithm(words[0])];
}

export async function run(words: string[], { json }: { json?: boolean }): Promise<void> {
  const rows = select(words).map((info) => {
    const { name, family, standard, stateful, signatures = null, publicKeyBytes, signatureBytes } = info;
    const { keygen, sign, verify } = hashCounts(info);
    const [keygenHashes, signHashes, verifyHashes] = [keygen, sign, verify].map(({ calls }) =>
      Math.round(calls),
    );
    return {
      ...{ name, family, standard, stateful, signatures, publicKeyBytes, signatureBytes },
      ...{ keygenHashes, signHashes, verifyHashes },
    };
  });
  if (json) return rows.forEach(printJson);
  print(
    ...table(
      [
        ["algorithm", "standard", "signatures", "key", "signature", "keygen", "sign", "verify"],
        ...rows.map((row) => [
          row.name,
          row.standard ? "yes" : "no",
          row.signatures ? capacity(row.signatures) : "stateless",
          ...[row.publicKeyBytes, row.signatureBytes, row.keygenHashes, row.signHashes, row.verifyHashes].map(
            count,
          ),
        ]),
      ],
      2,
    ),
    "",
    "key and signature are bytes; keygen, sign and verify are mean hash calls.",
    "Any stateful name takes +rapid. HSS takes up to eight levels: HSS-SHA256_M32_H10_W4/H5_W8.",
  );
}
