import { fs } from "../../platform/node/builtins.ts";
import { sleep } from "../queue.ts";
import { errorCode } from "./disk.ts";

/** The native half of fs-native-extensions. A length of 0 is the whole file. It throws if the lock is held. */
interface Addon {
  tryLock(fd: number, offset: 0, length: 0, exclusive: true): void;
}

const PATIENCE_MS = 60_000;
/** How a lock that is held is reported: by POSIX in either of two ways, and by Windows. */
const HELD = ["EAGAIN", "EACCES", "EBUSY"];
/** In a variable, since bundling breaks it. Stateless keys and verifiers must not need it. */
const PACKAGE = "fs-native-extensions";

let addon: Addon | undefined;

/**
 * The binary is named outright. The package's own search for it takes 10 ms, and finds none on Alpine,
 * though the Linux build calls nothing that musl lacks.
 */
async function loadAddon(): Promise<Addon> {
  const host = `${process.platform}-${process.arch}`;
  const unavailable = (why: string, cause?: unknown) =>
    new Error(`${why}. A stateless key needs no lock, and nor does a stateful one in PostgreSQL`, { cause });
  // Deno lacks a function that the addon calls, and would crash. Its own locks do not keep Node's signers out.
  if (process.versions.deno) throw unavailable("Deno cannot lock key files, though Node and Bun can");
  try {
    const [module, url] = [
      { exports: {} },
      import.meta.resolve(`${PACKAGE}/prebuilds/${host}/${PACKAGE}.node`),
    ];
    process.dlopen(module, process.getBuiltinModule("node:url").fileURLToPath(url));
    return module.exports as Addon;
  } catch {
    // A bundler may have left no `import.meta.resolve`.
    const binding = await import(/* webpackIgnore: true */ /* @vite-ignore */ `${PACKAGE}/binding.js`).catch(
      (cause) => {
        throw unavailable(`key files are locked by ${PACKAGE}, which is not installed for ${host}`, cause);
      },
    );
    return binding.default;
  }
}

/** Rejects where no file can be locked. */
export async function locks(): Promise<Addon> {
  addon ??= await loadAddon();
  return addon;
}

function tryLock(addon: Addon, fd: number): boolean {
  try {
    addon.tryLock(fd, 0, 0, true);
    return true;
  } catch (error) {
    if (HELD.includes(errorCode(error))) return false;
    throw error;
  }
}

/**
 * Runs `job` under the operating system's lock on `path`, which ends with its process and never by time.
 * It belongs to the open file (an OFD lock, flock or LockFileEx), so it also keeps out this process's other callers.
 * The file is never renamed or removed: a waiter would then lock a file that nobody else sees.
 */
export async function withLock<T>(path: string, job: () => Promise<T>): Promise<T> {
  const addon = await locks();
  // Readable, since LockFileEx refuses a handle that can only append.
  const fd = fs.openSync(path, "a+", 0o600);
  try {
    // Polling, since a blocked thread could not give up on a holder that was suspended.
    for (let deadline: number | undefined; !tryLock(addon, fd); await sleep(1 + Math.random() * 4)) {
      deadline ??= performance.now() + PATIENCE_MS;
      if (performance.now() > deadline) throw new Error(`other processes have held ${path} for a minute`);
    }
    return await job();
  } finally {
    fs.closeSync(fd);
  }
}
