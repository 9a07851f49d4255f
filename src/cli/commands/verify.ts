// This command runs far more often than the others, so all that it does not always need is imported late.
import { verify } from "../../entries/verify.ts";
import type { MerklesigError } from "../../errors.ts";
import { fs } from "../../platform/node/builtins.ts";
import type { PublicKey, VerifyOptions } from "../../types.ts";
import { EXIT_INVALID, report, usageError } from "../failure.ts";
import { openMessage, readSmall, STDIN, sizeOf } from "../input.ts";
import { note, print, printJson } from "../output.ts";
import { isPostgresUrl } from "../postgres.ts";
import { readPublicKey } from "../public-key.ts";

interface Options extends VerifyOptions {
  key: string;
  signature?: string;
  algorithm?: string;
  json?: boolean;
  quiet?: boolean;
}

async function publicKeyAt(location: string, algorithm?: string): Promise<PublicKey> {
  if (!isPostgresUrl(location)) return readPublicKey(location, algorithm);
  return (await (await import("../keys.ts")).peekKey(location, { algorithm })).publicKey;
}

export async function run(files: string[], options: Options): Promise<void> {
  const { key, signature: signaturePath, algorithm, json, quiet, ...mode } = options;
  if (signaturePath !== undefined && files.length > 1) {
    throw usageError("--signature goes with one file. With several, each signature is read from FILE.sig.");
  }
  if (signaturePath === undefined && files.includes(STDIN)) {
    throw usageError("Standard input has no FILE.sig. Name its signature with --signature.");
  }
  const publicKey = await publicKeyAt(key, algorithm);

  for (const file of files) {
    try {
      sizeOf(file);
      if (signaturePath === undefined && file.endsWith(".sig") && !fs.existsSync(`${file}.sig`)) {
        throw usageError(`${file} is a signature. Name the file that it signs.`);
      }
      const signature = readSmall(signaturePath ?? `${file}.sig`);
      const message = await openMessage(file);
      if (await verify(publicKey, message, signature, mode)) {
        if (json) printJson({ file, valid: true });
        else if (!quiet) print(`${file}: valid`);
        continue;
      }
      process.exitCode ??= EXIT_INVALID;
      const { diagnose } = await import("../diagnose.ts");
      const reason = await diagnose(publicKey, message, signature, mode);
      if (json) printJson({ file, valid: false, reason });
      else {
        print(`${file}: INVALID`);
        note(`merklesig: ${file}: ${reason}`);
      }
    } catch (error) {
      // A bad option is the same mistake for every file.
      if (["INVALID_OPTION", "LIMIT_EXCEEDED"].includes((error as MerklesigError).code)) throw error;
      const failure = report(error);
      if (json) printJson({ file, valid: false, error: failure });
    }
  }
}
