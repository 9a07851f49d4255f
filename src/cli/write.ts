// `process.stdout` loads Node's streams, which takes far longer than a verification.
import { fs } from "../platform/node/builtins.ts";

export const STDOUT_FD = 1;
export const STDERR_FD = 2;

export const isTerminal = (fd: number): boolean => process.getBuiltinModule("node:tty").isatty(fd);

/** Writes all of `data`, and throws if it cannot. */
export function writeAll(fd: 1 | 2, data: Uint8Array | string): void {
  // A Windows console shows UTF-8 only through the stream.
  if (process.platform === "win32")
    return void (fd === STDOUT_FD ? process.stdout : process.stderr).write(data);
  const bytes = Buffer.from(data);
  for (let at = 0; at < bytes.length; ) {
    try {
      at += fs.writeSync(fd, bytes, at);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      // A full pipe that another program made non-blocking.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** A reader that has gone, as after `| head`, must neither stop the signing nor change the exit code. */
export function writeText(fd: 1 | 2, text: string): void {
  try {
    writeAll(fd, text);
  } catch (error) {
    if (fd === STDOUT_FD && (error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}
