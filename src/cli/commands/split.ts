import { plural } from "../format.ts";
import { interruptSignal } from "../interrupt.ts";
import { keyId } from "../key-id.ts";
import { newKeyPaths, peekKey, withKey, withStore } from "../keys.ts";
import { note, print, printJson } from "../output.ts";
import { isPostgresUrl } from "../postgres.ts";

interface Options {
  key: string;
  count: bigint;
  out: string;
  json?: boolean;
}

export async function run(_: string[], { key: location, count, out, json }: Options): Promise<void> {
  const found = await peekKey(location, { wanted: "private" });
  const { keyPath } = newKeyPaths(out);
  await withStore(keyPath, undefined, (store) => store.checkVacant());

  await withKey(found, async (key, passphrase) => {
    // The new file holds the same seed, so it is never less protected than the old one.
    await withStore(keyPath, passphrase ?? (process.env.MERKLESIG_PASSPHRASE || undefined), (store) => {
      // Ctrl-C between the two writes would lose the range, so it waits for them.
      interruptSignal();
      return key.split(count, store);
    });
    const remaining = (await key.remaining()) ?? 0n;
    if (json) return printJson({ keyId: keyId(key.publicKey), out: keyPath, moved: count, remaining });
    print(
      `Moved ${plural(count, "signature")} to ${keyPath}. ${location} has ${plural(remaining, "signature")} left.`,
    );
    if (!isPostgresUrl(keyPath)) {
      note("To sign on another machine, move the new file there, keep no copy, and run `merklesig adopt`.");
    }
  });
}
