/** The ledger on disk: one small file for each key, under the user's state directory. */

import { fs, paths } from "../../platform/node/builtins.ts";
import type { KeyRecord } from "../store.ts";
import { makeDirectory, type NewFile, readSmallFile } from "./disk.ts";
import { locks, withLock } from "./lock.ts";
import { sha256 } from "./sha256.ts";
import type { Share } from "./shares.ts";

const HEADING = "merklesig ledger 1: share origin start next end limit";
const MAX_LEDGER_BYTES = 64 << 20;

const withChecksum = (text: string) => `${text}${sha256(text)}\n`;

function stateHome(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification says to ignore a relative path, which would give each working directory a ledger.
  if (XDG_STATE_HOME && paths.isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return paths.join(process.getBuiltinModule("node:os").homedir(), ".local", "state");
}

const ledgerFolder = () => paths.join(stateHome(), "merklesig");

/** Rejects where no ledger could be locked and written. */
export async function checkLedgers(): Promise<void> {
  const folder = ledgerFolder();
  await locks();
  await makeDirectory(folder);
  fs.accessSync(folder, fs.constants.W_OK);
}

export type Ledger = ReturnType<typeof ledgerOf>;

/** Named by the public bytes alone: with `+rapid` or without, the one-time keys are the same. */
export function ledgerOf({ algorithm, publicKey }: Pick<KeyRecord, "algorithm" | "publicKey">) {
  // So are those of a one-level HSS key and the LMS key inside it.
  const wrapped = algorithm.startsWith("HSS") && publicKey[3] === 1;
  const id = sha256(publicKey.subarray(wrapped ? 4 : 0));
  const base = paths.join(ledgerFolder(), id);
  const path = `${base}.ledger`;

  return {
    id,
    path,

    /** No shares for a key that is not known here, and `undefined` if the file is damaged. */
    read(): Share[] | undefined {
      const text = readSmallFile(path, MAX_LEDGER_BYTES)?.toString();
      if (text === undefined) return [];
      if (text !== withChecksum(text.slice(0, -65)) || !text.startsWith(`${HEADING}\n`)) return undefined;
      return text
        .split("\n")
        .slice(1, -2)
        .map((line) => {
          const [share, origin, ...indices] = line.split(" ");
          const [start, next, end, limit] = indices.map(BigInt);
          return { share: decodeURIComponent(share), split: origin === "split", start, next, end, limit };
        });
    },

    file(shares: Share[]): NewFile {
      const lines = shares.map(({ share, split, start, next, end, limit }) =>
        [encodeURIComponent(share), split ? "split" : "own", start, next, end, limit].join(" "),
      );
      return { path, temp: `${base}.tmp`, text: withChecksum(`${[HEADING, ...lines].join("\n")}\n`) };
    },

    async locked<T>(job: () => Promise<T>): Promise<T> {
      await makeDirectory(paths.dirname(path));
      return withLock(`${base}.lock`, job);
    },
  };
}
