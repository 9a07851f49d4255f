import { MerklesigError } from "../errors.ts";
import { fs } from "../platform/node/builtins.ts";
import type { RereadableMessage } from "../types.ts";

/** Each read is a trip to another thread, so reads are large. The first is small, since the hash waits for it. */
const [FIRST_CHUNK, CHUNK] = [1 << 19, 1 << 22];

/**
 * A regular file as a message: read in flat memory, as often as the scheme needs.
 * Reading fails with `MESSAGE_CHANGED` if the file has changed since this call.
 */
export async function fileMessage(path: string | URL): Promise<RereadableMessage> {
  // `node:fs/promises` takes as long to load as 8 MB take to hash.
  const { promisify } = process.getBuiltinModule("node:util");
  const [stat, open, read] = [promisify(fs.stat), promisify(fs.open), promisify(fs.read)];
  const first = await stat(path, { bigint: true });
  if (!first.isFile()) {
    throw new MerklesigError("INVALID_ARGUMENT", `${JSON.stringify(String(path))} is not a regular file`);
  }
  const size = Number(first.size);

  async function* chunks(): AsyncIterable<Uint8Array> {
    const file = await open(path, "r");
    // One buffer is filled while the other is hashed. The extra byte shows a file that has grown.
    const buffers = [0, 1].map(() => new Uint8Array(Math.min(size + 1, CHUNK)));
    const fill = (buffer: Uint8Array, most: number) =>
      read(file, buffer, 0, Math.min(buffer.length, most), null);
    let reading = fill(buffers[0], FIRST_CHUNK);
    try {
      for (let turn = 1; ; turn ^= 1) {
        const { buffer, bytesRead } = await reading;
        if (bytesRead === 0) break;
        reading = fill(buffers[turn], CHUNK);
        yield buffer.subarray(0, bytesRead);
      }
      const now = fs.fstatSync(file, { bigint: true });
      if (now.ino !== first.ino || now.size !== first.size || now.ctimeNs !== first.ctimeNs) {
        throw new MerklesigError(
          "MESSAGE_CHANGED",
          `${JSON.stringify(String(path))} changed while it was read. Try again once it is complete.`,
        );
      }
    } finally {
      await reading.catch(() => {});
      fs.closeSync(file);
    }
  }
  return { size, chunks };
}
