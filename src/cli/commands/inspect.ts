import { inspectSignature } from "../../entries/index.ts";
import { MerklesigError } from "../../errors.ts";
import { hashCounts } from "../../model/hash-counts.ts";
import { verifierSteps } from "../../model/structure.ts";
import { fs } from "../../platform/node/builtins.ts";
import type { VerifyOptions } from "../../types.ts";
import { diagnose, infoOf, setsOfLength, someOf } from "../diagnose.ts";
import { usageError } from "../failure.ts";
import { count, hex, table } from "../format.ts";
import { openMessage, readSmall } from "../input.ts";
import { keyId } from "../key-id.ts";
import { type FoundKey, peekKey, remainingIn } from "../keys.ts";
import { bottomLevel } from "../measure.ts";
import { print, printJson } from "../output.ts";
import { isPostgresUrl } from "../postgres.ts";

interface Options extends VerifyOptions {
  key?: string;
  message?: string;
  algorithm?: string;
  json?: boolean;
}

/** Names as JSON has them. What is not known is left out. */
type Facts = Record<string, string | number | bigint | boolean | string[] | undefined>;

function keyFacts(found: FoundKey): Facts {
  const { type, publicKey, encrypted, range, adopted } = found;
  const info = infoOf(publicKey);
  return {
    type,
    algorithm: publicKey.algorithm,
    keyId: keyId(publicKey),
    publicKey: hex(publicKey.bytes),
    encrypted,
    stateful: info?.stateful ?? true,
    signaturesInAll: info?.signatures,
    nextIndex: range && range.next < range.end ? range.next : undefined,
    signaturesLeft: remainingIn(found),
    adopted,
    signatureBytes: info?.signatureBytes,
    meanVerifierHashes: info && Math.round(hashCounts(info).verify.calls),
  };
}

async function signatureFacts(file: string, key: string, options: Options): Promise<Facts> {
  const { algorithm, context, preHash } = options;
  const { publicKey } = await peekKey(key, { algorithm });
  const signature = readSmall(file);
  const beside = file.replace(/\.sig$/, "");
  const path = options.message ?? (beside !== file && fs.existsSync(beside) ? beside : undefined);
  const message = path === undefined ? new Uint8Array() : await openMessage(path);
  const mode = { context, preHash };
  const seen = await inspectSignature(publicKey, message, signature, mode);
  if (!seen) throw usageError(`${file}: ${await diagnose(publicKey, message, signature, mode)}`);

  // Steps depend on the message, and mean nothing for the wrong one.
  const valid = path === undefined ? undefined : seen.valid;
  const info = infoOf(publicKey);
  return {
    type: "signature",
    algorithm: publicKey.algorithm,
    keyId: keyId(publicKey),
    bytes: signature.length,
    index: seen.index,
    counter: seen.counter,
    message: path,
    valid,
    chainSteps: valid ? seen.chainSteps : undefined,
    meanChainStepsWithoutEffort:
      valid && info?.stateful ? Math.round(verifierSteps(info.n, bottomLevel(info))) : undefined,
  };
}

/** A signature does not name its algorithm, so without its key there is only its length to go by. */
async function factsOfUnknown(file: string, { algorithm }: Options): Promise<Facts> {
  if (isPostgresUrl(file)) return keyFacts(await peekKey(file, { algorithm }));
  const bytes = readSmall(file);
  try {
    return keyFacts(await peekKey(file, { algorithm, bytes }));
  } catch (error) {
    const isText = bytes.every((byte) => byte < 128);
    if (!(error instanceof MerklesigError) || error.code !== "INVALID_KEY" || isText) throw error;
    const possibleAlgorithms = setsOfLength(bytes.length);
    if (possibleAlgorithms.length === 0 && !file.endsWith(".sig")) throw error;
    return { type: "signature, perhaps: add --key for more", bytes: bytes.length, possibleAlgorithms };
  }
}

function show(value: Facts[string]): string {
  if (Array.isArray(value)) return someOf(value) ?? "none of the listed sets";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : count(value ?? 0);
}

export async function run([file]: string[], options: Options): Promise<void> {
  const { key, message, context, preHash } = options;
  if (key === undefined && (message ?? context ?? preHash) !== undefined) {
    throw usageError("--message, --context and --pre-hash describe a signature, which also needs its --key.");
  }
  const facts =
    key === undefined ? await factsOfUnknown(file, options) : await signatureFacts(file, key, options);
  if (options.json) return printJson(facts);
  const label = (name: string) => `${name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}:`;
  const known = Object.entries(facts).filter(([, value]) => value !== undefined);
  print(
    ...table(
      known.map(([name, value]) => [label(name), show(value)]),
      2,
    ),
  );
}
