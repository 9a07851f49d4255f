// Every mistake that can be seen beforehand is found here, because a stateful signature that fails later
// has already spent its one-time key.
import type { Stats } from "node:fs";
import { fs, paths } from "../platform/node/builtins.ts";
import { checkRoom, replaceFile } from "./destination.ts";
import { usageError } from "./failure.ts";
import { STDIN, sizeOf } from "./input.ts";
import { isPostgresUrl } from "./postgres.ts";
import { isTerminal, STDOUT_FD, writeAll } from "./write.ts";

const { accessSync, constants, fstatSync, realpathSync, statSync, writeFileSync } = fs;
const { basename, dirname, join, resolve } = paths;

export const STDOUT = "-";

export interface Job {
  file: string;
  /** Unknown for a pipe. */
  size: number | undefined;
  out: string;
  save(signature: Uint8Array): void;
}

interface Plan {
  key: string;
  out?: string;
  json?: boolean;
}

const identity = ({ dev, ino }: Stats) => `${dev}:${ino}`;

/** Under another name, such as /dev/stdout, it must still carry nothing but the signature. */
function isStdout(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stats.size === 0 && identity(stats) === identity(fstatSync(STDOUT_FD));
}

/** One spelling for every path to a directory entry, whether or not it exists yet. */
const entry = (path: string) =>
  path === STDIN ? path : join(realpathSync(dirname(resolve(path))), basename(path));

export function planJobs(files: string[], { key, out, json }: Plan, signatureBytes: number): Job[] {
  const sizes = files.map(sizeOf);
  // Overlapping globs name a file twice, and it needs one signature.
  const inputs = new Map(files.map((file, i) => [entry(file), { file, size: sizes[i] }]));
  if (out !== undefined && inputs.size > 1) {
    throw usageError("--out goes with one file. With several, each signature is written to FILE.sig.");
  }
  const kept = new Map<string, string>();
  for (const { file } of inputs.values()) {
    if (file === STDIN) continue;
    accessSync(file, constants.R_OK);
    kept.set(identity(statSync(file)), "a file that is being signed. Leave .sig files out, or use --out");
  }
  if (!isPostgresUrl(key)) kept.set(identity(key === STDIN ? fstatSync(0) : statSync(key)), "the key");

  const directories = new Set<string>();
  return [...inputs.values()].map(({ file, size }): Job => {
    const path = (out && isStdout(out) ? STDOUT : out) ?? (file === STDIN ? STDOUT : `${file}.sig`);
    if (path === STDOUT) {
      if (json) throw usageError("The signature and --json cannot share standard output. Add --out FILE.");
      if (isTerminal(STDOUT_FD))
        throw usageError("A signature is binary. Add --out FILE, or redirect standard output.");
      return { file, size, out: path, save: (signature) => writeAll(STDOUT_FD, signature) };
    }
    if (out === undefined && size === undefined) {
      throw usageError(`${file} is a pipe or a device, so name its signature with --out.`);
    }
    if (path === "" || /[/\\]$/.test(path)) throw usageError("--out needs the name of a file.");
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory())
      throw usageError(`${path} is a directory, so the signature cannot go there.`);
    if (existing && !existing.isFile() && out !== undefined) {
      accessSync(path, constants.W_OK);
      return { file, size, out: path, save: (signature) => writeFileSync(path, signature) };
    }
    const victim = existing && kept.get(identity(existing));
    if (victim) throw usageError(`The signature ${path} would overwrite ${victim}.`);
    // `--out other.key` must not destroy a key.
    if (existing?.size && existing.size !== signatureBytes && !path.endsWith(".sig")) {
      throw usageError(`${path} exists, and is not a signature. Remove it, or choose another name.`);
    }
    // A link named by the user is followed. One that merely lies at FILE.sig is replaced.
    const target = existing && out !== undefined ? realpathSync(path) : path;
    if (!directories.has(dirname(target))) checkRoom(target, signatureBytes);
    directories.add(dirname(target));
    return { file, size, out: path, save: (signature) => replaceFile(target, signature) };
  });
}
