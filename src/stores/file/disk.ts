/**
 * Durable files. Only a flush waits for the disk, so only a flush is asynchronous:
 * a trip through the thread pool costs more than any of the other calls.
 */

import { MerklesigError } from "../../errors.ts";
import { fs, paths } from "../../platform/node/builtins.ts";
import { sleep } from "../queue.ts";

export interface NewFile {
  path: string;
  /** Beside `path`, and used by nobody else meanwhile. */
  temp: string;
  text: string;
}

export const errorCode = (error: unknown) => (error as NodeJS.ErrnoException).code ?? "";

const onWindows = () => process.platform === "win32";

/** `undefined` if there is no such file. Refuses a large or endless one unread. */
export function readSmallFile(path: string, limit: number): Buffer | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error(`${path} is not a regular file`);
  if (stats.size > limit) {
    throw new MerklesigError(
      "LIMIT_EXCEEDED",
      `${path} is over the limit of ${limit >> 20} MiB. Check the path.`,
    );
  }
  return fs.readFileSync(path);
}

/** Up to `length` bytes at each offset. */
export function readParts(path: string, offsets: number[], length: number): Uint8Array[] {
  // Opening a pipe would wait for its writer.
  const fd = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    return offsets.map((offset) => {
      const part = new Uint8Array(length);
      return part.subarray(0, fs.readSync(fd, part, 0, length, offset));
    });
  } finally {
    fs.closeSync(fd);
  }
}

/** On macOS, Node's fsync is F_FULLFSYNC, which also empties the drive's own cache. */
async function flushed(path: string, flags: string, text?: string): Promise<void> {
  const fd = fs.openSync(path, flags, 0o600);
  try {
    if (text !== undefined) fs.writeFileSync(fd, text);
    await new Promise<void>((resolve, reject) =>
      fs.fsync(fd, (error) => (error ? reject(error) : resolve())),
    );
  } finally {
    fs.closeSync(fd);
  }
}

/**
 * Makes a file's name durable. Windows cannot flush a directory, even where Linux has mounted it, which then says
 * EINVAL. There the file's flush commits NTFS's log.
 */
async function flushName(path: string): Promise<void> {
  try {
    if (!onWindows()) return await flushed(paths.dirname(path), "r");
  } catch (error) {
    if (errorCode(error) !== "EINVAL") throw error;
  }
  await flushed(path, "r+");
}

function remove(path: string): void {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) fs.unlinkSync(path);
}

/** Removing first clears what a crash left, and "wx" then cannot follow a link or inherit a wider mode. */
async function stage({ temp, text }: NewFile): Promise<void> {
  remove(temp);
  await flushed(temp, "wx", text);
}

/** Unlike `Promise.all`, leaves nothing running once the caller has let go of its lock. */
async function all(jobs: Promise<void>[]): Promise<void> {
  for (const result of await Promise.allSettled(jobs)) if (result.status === "rejected") throw result.reason;
}

async function rename(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      // Windows refuses while any reader, such as a virus scanner, has the target open.
      if (!onWindows() || tries === 50 || !["EPERM", "EACCES", "EBUSY"].includes(errorCode(error)))
        throw error;
      await sleep(tries);
    }
  }
}

/** Cleaning up must not hide the error that called for it. */
function discard(path: string): void {
  try {
    remove(path);
  } catch {}
}

/** Replaces each file atomically, in order. Their flushes run side by side, so any number take two waits. */
export async function replaceFiles(...files: NewFile[]): Promise<void> {
  try {
    await all(files.map(stage));
    for (const { temp, path } of files) await rename(temp, path);
  } catch (error) {
    for (const { temp } of files) discard(temp);
    throw error;
  }
  await all(files.map(({ path }) => flushName(path)));
}

/** Makes a whole file or none, and fails with EEXIST sooner than replace one. */
export async function createFile(file: NewFile): Promise<void> {
  let created = false;
  try {
    await stage(file);
    try {
      fs.linkSync(file.temp, file.path);
      created = true;
    } catch {
      // FAT, on a backup stick, has no hard links. Claim the name, then move in.
      fs.closeSync(fs.openSync(file.path, "wx", 0o600));
      created = true;
      await rename(file.temp, file.path);
    }
    remove(file.temp);
    await flushName(file.path);
  } catch (error) {
    discard(file.temp);
    if (created) discard(file.path);
    throw error;
  }
}

/** For a file whose readers check it: no flush, and a torn write is only a miss. */
export function writeDisposable(path: string, bytes: Uint8Array): void {
  discard(path);
  try {
    fs.writeFileSync(path, bytes, { flag: "wx", mode: 0o600 });
  } catch (error) {
    // On a full disk, the room is better left to the key.
    if (errorCode(error) !== "EEXIST") discard(path);
  }
}

/** Makes a private directory and its missing parents, durably. */
export async function makeDirectory(path: string): Promise<void> {
  const first = fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  if (first === undefined || onWindows()) return;
  for (let made = path; made.length >= first.length; made = paths.dirname(made)) await flushName(made);
}
