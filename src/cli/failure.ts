import { type ErrorCode, MerklesigError } from "../errors.ts";
import { note } from "./output.ts";

export const EXIT_INVALID = 1;
export const EXIT_TROUBLE = 2;

/** A mistake in how a command was called. */
export const usageError = (message: string) => new MerklesigError("INVALID_ARGUMENT", message);

const SYSTEM: Record<string, string> = {
  ENOENT: "no such file or directory",
  EACCES: "permission denied",
  EPERM: "not permitted",
  EISDIR: "is a directory",
  ENOTDIR: "part of the path is not a directory",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
  EEXIST: "already exists",
};

/** The library's messages name its options and functions; here they have other spellings. */
const SPELLINGS: [RegExp, string][] = [
  [/^No option "(\w+)" here.*/, "`$1` does not apply to this key's algorithm."],
  [/^(effort|context|workers|preHash) (?=must|can)/, "`$1` "],
  [/Pass a Blob or fileMessage\(path\)/, "Save it as a file"],
  [/preHash: "(.*?)"/, "`preHash` $1"],
  [/`(effort|gpu|context|workers|traversal|deterministic|lossy)(: true)?`/g, "--$1"],
  [/`preHash`/g, "--pre-hash"],
  [/`?forwardSecure(: true)?`?/g, "--forward-secure"],
  [/`?algorithms\(\)`?/g, "`merklesig algorithms`"],
  [/ or call adoptKey/, ""],
  [/ Keys of research schemes.*/, " Research schemes have no command line."],
  [/pass its bytes and name its algorithm/, "name its algorithm with --algorithm"],
];

export interface Failure {
  code: ErrorCode | string;
  message: string;
}

function describe(error: unknown): Failure {
  const { code = "INTERNAL", message = String(error), path } = Object(error) as NodeJS.ErrnoException;
  if (error instanceof MerklesigError) {
    return { code, message: SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), message) };
  }
  return { code, message: path ? `${path}: ${SYSTEM[code] ?? message}` : message };
}

/** Says which file an error is about. */
export function about(name: string, error: unknown): unknown {
  if (!(error instanceof Error) || error.name === "AbortError") return error;
  if ("syscall" in error) return Object.assign(error, { path: name });
  if (!error.message.startsWith(`${name}: `)) error.message = `${name}: ${error.message}`;
  return error;
}

export function report(error: unknown): Failure {
  const failure = describe(error);
  note(`merklesig: ${failure.message}`);
  process.exitCode = EXIT_TROUBLE;
  return failure;
}
