// Why a signature failed, as far as that can be told. Nothing here ever makes a signature valid.
import { isBytes } from "../check.ts";
import { algorithmInfo, algorithms, verify } from "../entries/index.ts";
import type { Message, PreHash, PublicKey, VerifyOptions } from "../types.ts";
import { COUNTER_BYTES } from "../verify/claim.ts";
import { count, plural } from "./format.ts";
import { SMALL_FILE } from "./input.ts";
import { keyId } from "./key-id.ts";

const HSS_PREFIX_BYTES = 4;
const USUAL_PRE_HASHES: PreHash[] = [
  "SHA2-256",
  "SHA2-384",
  "SHA2-512",
  "SHA3-256",
  "SHA3-512",
  "SHAKE-128",
  "SHAKE-256",
];

/** The listed sets whose signatures have this length, with and without `+rapid`. */
export function setsOfLength(length: number): string[] {
  return algorithms()
    .map((name) => algorithmInfo(name))
    .flatMap(({ name, signatureBytes, stateful, rapid }) => {
      if (signatureBytes === length) return name;
      return stateful && !rapid && signatureBytes + COUNTER_BYTES === length ? `${name}+rapid` : [];
    });
}

export function someOf(names: string[]): string {
  const [first, ...others] = names;
  return others.length ? `${first} and ${plural(others.length, "other set")}` : first;
}

/** A multi-level HSS key's bytes do not give its lower levels, so its signatures have no one length. */
export const infoOf = ({ algorithm }: PublicKey) =>
  /^HSS(\+rapid)?$/.test(algorithm) ? undefined : algorithmInfo(algorithm);

function wrongLength(publicKey: PublicKey, signature: Uint8Array): string | undefined {
  const { length } = signature;
  const info = infoOf(publicKey);
  if (length === 0) return "The signature file is empty.";
  if (length > SMALL_FILE) {
    return "The signature file is over 1 MiB, which no signature is. Are the file and its signature swapped?";
  }
  if (signature.every((byte) => byte < 127 && (byte >= 32 || byte === 10 || byte === 13))) {
    return "The signature file is text, and must be the raw bytes. If it is base64 or hex, decode it first.";
  }
  if (!info || length === info.signatureBytes) return undefined;

  const extra = length - info.signatureBytes;
  const sizes = `The signature has ${count(length)} bytes, where ${info.name} has ${count(info.signatureBytes)}.`;
  if (info.stateful && extra === (info.rapid ? -COUNTER_BYTES : COUNTER_BYTES)) {
    return info.rapid
      ? `${sizes} It has no counter, so it is not from a +rapid key.`
      : `${sizes} It looks like a +rapid key's: use the .pub file that keygen wrote, which keeps that marker.`;
  }
  if (info.family === "LMS" && extra === HSS_PREFIX_BYTES)
    return `${sizes} It looks like HSS, and the key is bare LMS.`;
  if (info.family === "HSS" && extra === -HSS_PREFIX_BYTES)
    return `${sizes} It looks like bare LMS, and the key is HSS.`;
  if ((extra === 1 || extra === 2) && signature.at(-1) === 10)
    return `${sizes} A line ending was added to it.`;
  if (signature[0] === 0xff && signature[1] === 0xfe) {
    return `${sizes} It was saved as UTF-16, as PowerShell's > does: sign again with --out.`;
  }
  const others = setsOfLength(length);
  if (others.length) return `${sizes} That is the length for ${someOf(others)}: is this the right key?`;
  return `${sizes} It is ${extra < 0 ? "cut short" : "damaged"}, or from another kind of key.`;
}

type Attempt = [reason: string, message: Uint8Array, mode: VerifyOptions];

/** The usual slips between signer and verifier. */
function* nearMisses({ algorithm }: PublicKey, message: Uint8Array, mode: VerifyOptions): Generator<Attempt> {
  const text = Buffer.from(message).toString("latin1");
  const edits = [
    ["LF line endings, and now has CRLF", text.replaceAll("\r\n", "\n")],
    ["CRLF line endings, and now has LF", text.replace(/\r?\n/g, "\r\n")],
    ["no final newline, and now has one", text.replace(/\r?\n$/, "")],
    ["a final newline, and now has none", `${text}\n`],
  ];
  for (const [change, edited] of edits) {
    if (edited !== text) yield [`The file was signed with ${change}.`, Buffer.from(edited, "latin1"), mode];
  }
  if (!algorithm.startsWith("SLH-DSA")) return;
  const { context, preHash, ...neither } = mode;
  const keep = context === undefined ? neither : { context };
  if (context) yield ["It was signed without --context.", message, preHash ? { preHash } : neither];
  if (algorithm.includes("-with-")) return;
  if (preHash) yield ["It was signed without --pre-hash.", message, keep];
  for (const other of USUAL_PRE_HASHES) {
    if (other !== preHash)
      yield [`It was signed with --pre-hash ${other}.`, message, { ...keep, preHash: other }];
  }
}

export async function diagnose(
  publicKey: PublicKey,
  message: Message,
  signature: Uint8Array,
  mode: VerifyOptions,
): Promise<string> {
  const malformed = wrongLength(publicKey, signature);
  if (malformed) return malformed;
  // Only a small file is still in memory, and cheap to try again.
  if (isBytes(message)) {
    for (const [reason, edited, otherMode] of nearMisses(publicKey, message, mode)) {
      if (await verify(publicKey, edited, signature, otherMode)) return reason;
    }
  }
  const modes = publicKey.algorithm.startsWith("SLH-DSA")
    ? ", or the signer used another --context or --pre-hash"
    : "";
  return `The file or its signature has changed, or it was not signed by key ${keyId(publicKey)} (${publicKey.algorithm})${modes}.`;
}
