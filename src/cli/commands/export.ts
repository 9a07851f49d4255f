import { exportPrivateKey } from "../../formats/private-key.ts";
import { exportPublicKey } from "../../formats/public-key.ts";
import type { PublicKey } from "../../types.ts";
import { checkVacant, createFile } from "../destination.ts";
import { usageError } from "../failure.ts";
import { hex } from "../format.ts";
import { keyId } from "../key-id.ts";
import { peekKey, withKey } from "../keys.ts";
import { note } from "../output.ts";
import { isTerminal, STDOUT_FD, writeAll } from "../write.ts";

interface Options {
  key: string;
  format: "raw" | "c" | "js" | "pem" | "der";
  out?: string;
  private?: boolean;
  lossy?: boolean;
  algorithm?: string;
}

const RAPID_RULE = "Each signature ends in an 8-byte counter: cut it off, and append it to the message.";

/** Twelve to a line. */
const byteList = (bytes: Uint8Array, indent: string) =>
  hex(bytes).replace(/.{2,24}/g, (line) => `${indent}${line.replace(/../g, "0x$&, ").trimEnd()}\n`);

function cHeader(key: PublicKey): string {
  const rapid = key.algorithm.endsWith("+rapid") ? `/* ${RAPID_RULE} */\n` : "";
  return `/* merklesig public key ${keyId(key)} */
${rapid}#ifndef MERKLESIG_PUBLIC_KEY_H
#define MERKLESIG_PUBLIC_KEY_H

#define MERKLESIG_ALGORITHM ${JSON.stringify(key.algorithm)}

static const unsigned char merklesig_public_key[${key.bytes.length}] = {
${byteList(key.bytes, "    ")}};

#endif
`;
}

const jsModule = (key: PublicKey) => `// merklesig public key ${keyId(key)}
export const publicKey = {
  algorithm: ${JSON.stringify(key.algorithm)},
  bytes: new Uint8Array([
${byteList(key.bytes, "    ")}  ]),
};
export default publicKey;
`;

async function contents({
  key,
  format,
  private: secret,
  lossy,
  algorithm,
}: Options): Promise<string | Uint8Array> {
  const standard = format === "pem" || format === "der";
  if (secret && !standard) throw usageError("--private writes PKCS#8, so its --format is pem or der.");
  const found = await peekKey(key, { algorithm, wanted: secret ? "private" : undefined });
  const { publicKey } = found;
  if (standard) {
    return secret
      ? withKey(found, async (key) => exportPrivateKey(key, format))
      : exportPublicKey(publicKey, format, { lossy });
  }
  if (format !== "raw") return format === "c" ? cHeader(publicKey) : jsModule(publicKey);
  if (publicKey.algorithm.endsWith("+rapid"))
    note(`Raw bytes do not say that this is a +rapid key. ${RAPID_RULE}`);
  return publicKey.bytes;
}

export async function run(_: string[], given: Partial<Options> & { key: string }): Promise<void> {
  const options: Options = { format: "pem", ...given };
  const { format, out = "-" } = options;
  if (out !== "-") {
    checkVacant(out);
    createFile(out, await contents(options), options.private ? 0o600 : undefined);
  } else if ((format === "raw" || format === "der") && isTerminal(STDOUT_FD)) {
    throw usageError(`--format ${format} is binary. Add --out FILE, or redirect standard output.`);
  } else {
    writeAll(STDOUT_FD, await contents(options));
  }
}
