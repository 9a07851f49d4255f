// Output files appear whole or not at all. Each write is synchronous, so Ctrl-C cannot land inside one.
import { fs, paths } from "../platform/node/builtins.ts";
import { about, usageError } from "./failure.ts";

const { lstatSync, renameSync, rmSync, writeFileSync } = fs;
const { dirname, join } = paths;

function withTemporary(path: string, data: Uint8Array | string, use: (temporary: string) => void): void {
  // "wx" makes any name safe, and `node:crypto` takes 10 ms to load.
  const temporary = join(dirname(path), `.merklesig-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(temporary, data, { flag: "wx" });
    use(temporary);
  } catch (error) {
    throw about(path, error);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Fails as writing `size` bytes beside `path` would, while failing still costs nothing. */
export function checkRoom(path: string, size: number): void {
  withTemporary(path, new Uint8Array(size), () => {});
}

export function replaceFile(path: string, data: Uint8Array): void {
  withTemporary(path, data, (temporary) => renameSync(temporary, path));
}

export function checkVacant(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) {
    throw usageError(`${path} already exists, and merklesig never overwrites a key. Choose another name.`);
  }
  checkRoom(path, 1);
}

export function createFile(path: string, data: Uint8Array | string, mode = 0o666): void {
  try {
    writeFileSync(path, data, { flag: "wx", mode, flush: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== "open") rmSync(path, { force: true });
    throw about(path, error);
  }
}
