import { algorithmInfo, algorithms, generateKey, memoryStore } from "../../entries/index.ts";
import { hashCounts } from "../../model/hash-counts.ts";
import { searchParameters } from "../../model/pareto.ts";
import { verifierSteps } from "../../model/structure.ts";
import { MAX_EFFORT } from "../../search/search.ts";
import type { AlgorithmInfo } from "../../types.ts";
import { usageError } from "../failure.ts";
import { capacity, count, duration, table } from "../format.ts";
import { bottomLevel, searchRate, time } from "../measure.ts";
import { typedAlgorithm } from "../names.ts";
import { print, printJson } from "../output.ts";

interface Options {
  algorithm?: string;
  time?: number;
  gpu?: boolean;
  workers?: number;
  messages?: bigint;
  json?: boolean;
}

const DIGEST_BYTES = 32;

/** What searching for so long buys the verifier. */
async function searchAnswer({ algorithm = "XMSS-SHA2_10_256+rapid", time, gpu, workers }: Options) {
  const info = typedAlgorithm(algorithm);
  if (!info.stateful) throw usageError(`${info.name} has no search. Name an XMSS or LMS set.`);
  const triesPerSecond = await searchRate(info, DIGEST_BYTES, { gpu, workers });
  const hashes = (effort: number) => hashCounts(info, { effort }).verify.calls;
  const rows = [0, ...(time ? [time] : [1, 60, 3600, 86400])].map((budget) => {
    const effort = Math.min(MAX_EFFORT, Math.max(0, Math.floor(Math.log2(budget * triesPerSecond))));
    return {
      budget,
      effort,
      seconds: (2 ** effort - 1) / triesPerSecond,
      chainSteps: verifierSteps(info.n, bottomLevel(info), effort),
      verifyHashes: hashes(effort),
      saving: 1 - hashes(effort) / hashes(0),
    };
  });
  return { algorithm: info.name, triesPerSecond, rows };
}

function searchLines(
  { algorithm, triesPerSecond, rows }: Awaited<ReturnType<typeof searchAnswer>>,
  gpu?: boolean,
) {
  const rate = count(Number(triesPerSecond.toPrecision(2)));
  return [
    `What a search buys ${algorithm}, at this ${gpu ? "GPU" : "machine"}'s ${rate} tries a second:`,
    "",
    ...table([
      ["time allowed", "--effort", "takes", "chain steps", "verify hashes", "saved"],
      ...rows.map(({ budget, effort, seconds, chainSteps, verifyHashes, saving }) => [
        budget ? duration(budget) : "no search",
        `${effort}`,
        effort ? duration(seconds) : "-",
        chainSteps.toFixed(1),
        count(verifyHashes),
        `${Math.round(100 * saving)}%`,
      ]),
    ]),
  ];
}

/** Seconds for one SHA-256 block on one thread, from a key generation whose blocks the model knows. */
async function blockSeconds(): Promise<number> {
  const info = algorithmInfo("LMS-SHA256_M32_H5_W8");
  const runs = [];
  for (let i = 0; i < 4; i++)
    runs.push(await time(() => generateKey(info.name, { store: memoryStore(), workers: 0 })));
  return Math.min(...runs) / hashCounts(info).keygen.sha256;
}

/** Trees of at most 2^15 leaves, so that the key takes seconds to make. */
function shortHss(height: number): AlgorithmInfo {
  const levels = Math.max(2, Math.ceil(height / 15));
  const fives = Math.max(levels, Math.ceil(height / 5));
  const trees = Array.from({ length: levels }, (_, i) => `H${5 * Math.floor((fives + i) / levels)}_W8`);
  return algorithmInfo(`HSS-SHA256_M24_${trees.reverse().join("/")}`);
}

/** The smallest SHA-256 set of each family that can sign so many messages, then custom SPHINCS+C. */
async function sizeAnswer(messages: bigint) {
  const height = messages === 1n ? 0 : (messages - 1n).toString(2).length;
  const perBlock = await blockSeconds();
  const row = (info: AlgorithmInfo) => {
    const { name, standard, stateful, signatureBytes } = info;
    const { keygen, sign, verify } = hashCounts(info);
    const [keygenSeconds, signSeconds, verifySeconds] = [keygen, sign, verify].map(
      ({ sha256 }) => sha256 * perBlock,
    );
    return { name, standard, stateful, signatureBytes, keygenSeconds, signSeconds, verifySeconds };
  };
  const able = algorithms()
    .map((name) => algorithmInfo(name))
    .filter(({ hash, signatures = messages }) => hash === "SHA-256" && signatures >= messages)
    .sort((a, b) => a.signatureBytes - b.signatureBytes);
  const smallest = (family: string) => able.find((info) => info.family === family) ?? [];
  const named = [
    shortHss(height),
    ...["LMS", "XMSS", "XMSSMT", "SLH-DSA", "SPHINCS+C"].flatMap(smallest),
  ].map(row);

  const template = algorithmInfo("SPHINCS+C-SHA2-128s-simple");
  const front = searchParameters({ signaturesLog2: height }).map(({ levels, fors, signatureBytes }) => {
    const [{ height, w }] = levels;
    const shape = `h=${height * levels.length} d=${levels.length} w=${w} k=${fors.trees} a=${fors.height} z=${fors.zeroBits}`;
    return row({ ...template, levels, fors, signatureBytes, name: `SPHINCS+C ${shape}` });
  });
  const custom = new Set(
    [1, 60].flatMap((limit) => front.find(({ signSeconds }) => signSeconds <= limit) ?? []),
  );
  return { messages, rows: [...named, ...custom].sort((a, b) => a.signatureBytes - b.signatureBytes) };
}

function sizeLines({ messages, rows }: Awaited<ReturnType<typeof sizeAnswer>>) {
  const many = messages & (messages - 1n) ? count(messages) : capacity(messages);
  return [
    `The smallest signatures for ${many} messages, with times on one thread here:`,
    "",
    ...table(
      [
        ["algorithm", "standard", "state", "bytes", "keygen", "sign", "verify"],
        ...rows.map((row) => [
          row.name,
          row.standard ? "yes" : "no",
          row.stateful ? "yes" : "no",
          count(row.signatureBytes),
          ...[row.keygenSeconds, row.signSeconds, row.verifySeconds].map(duration),
        ]),
      ],
      3,
    ),
    "",
    "Sets given by their parameters need merklesig/research, and weaken past that many messages.",
  ];
}

export async function run(_: string[], options: Options): Promise<void> {
  const { algorithm, time, gpu, messages, json } = options;
  if (messages && messages > 2n ** 64n) throw usageError("--messages can be at most 2^64.");
  // Asking one question leaves the other out.
  const aboutSearch = (algorithm ?? time ?? gpu) !== undefined;
  const search = aboutSearch || !messages ? await searchAnswer(options) : undefined;
  const sizes = messages || !aboutSearch ? await sizeAnswer(messages ?? 2n ** 20n) : undefined;
  if (json) return printJson({ search, sizes });
  const sections = [search && searchLines(search, gpu), sizes && sizeLines(sizes)];
  print(...sections.flatMap((lines) => (lines ? ["", ...lines] : [])).slice(1));
}
