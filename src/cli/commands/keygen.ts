import { generateKey } from "../../entries/index.ts";
import { exportPublicKey } from "../../formats/public-key.ts";
import type { Traversal } from "../../types.ts";
import { checkVacant, createFile } from "../destination.ts";
import { plural } from "../format.ts";
import { interruptSignal } from "../interrupt.ts";
import { keyId } from "../key-id.ts";
import { newKeyPaths, withStore } from "../keys.ts";
import { typedAlgorithm } from "../names.ts";
import { note, print, printJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import { newPassphrase } from "../terminal.ts";

interface Options {
  out: string;
  algorithm?: string;
  noPassphrase?: boolean;
  traversal?: Traversal;
  forwardSecure?: boolean;
  workers?: number;
  json?: boolean;
}

const DEFAULT_ALGORITHM = "SLH-DSA-SHA2-128s";

export async function run(_: string[], given: Options): Promise<void> {
  const { out, algorithm = DEFAULT_ALGORITHM, noPassphrase, json, ...options } = given;
  const info = typedAlgorithm(algorithm);
  const { keyPath, publicPath } = newKeyPaths(out);

  // Both places are checked before the question, and the question comes before the wait.
  await withStore(keyPath, undefined, (store) => store.checkVacant());
  checkVacant(publicPath);
  const passphrase = noPassphrase ? undefined : await newPassphrase(keyPath);

  const signal = interruptSignal();
  const { publicKey } = await withStore(keyPath, passphrase, (store) =>
    withProgress(`Generating ${info.name}`, (onProgress) =>
      generateKey(algorithm, { ...options, store, signal, onProgress }),
    ),
  );
  try {
    createFile(publicPath, exportPublicKey(publicKey, "pem"));
  } catch (error) {
    note(`The key is saved in ${keyPath}, but not its public half. \`merklesig export\` can write that.`);
    throw error;
  }

  const id = keyId(publicKey);
  if (json) {
    const { signatures = null } = info;
    printJson({ algorithm: publicKey.algorithm, keyId: id, key: keyPath, publicKey: publicPath, signatures });
  } else {
    print(
      `Made ${publicKey.algorithm} key ${id}.`,
      `Private key: ${keyPath}${noPassphrase ? " (not encrypted)" : ""}`,
      `Public key:  ${publicPath}`,
    );
  }
  if (info.signatures) {
    note(
      `This key can make ${plural(info.signatures, "signature")}, and changes with each one.`,
      "Never sign with a copy of it. For a backup or a second signer, use `merklesig split`.",
    );
  }
  if (info.rapid) {
    note(
      "A +rapid signature ends in an 8-byte counter. Any other verifier must cut that off,",
      "append it to the message, and check the rest as a standard signature.",
    );
  }
}
