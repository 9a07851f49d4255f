// `postgres://user@host/database?key=NAME`: pg's connection string, plus the key's name.
import { MerklesigError } from "../errors.ts";
import type { StoreOptions } from "../stores/passphrase.ts";
import type { Store } from "../stores/store.ts";
import { usageError } from "./failure.ts";

const CONNECT_MILLISECONDS = 15_000;

export const isPostgresUrl = (text: string) => /^postgres(ql)?:\/\//i.test(text);

export function parseUrl(text: string): { connectionString: string; name: string } {
  // With a bare / ? or # in it, half of a password would be looked up as a host, and quoted in the error.
  if (!URL.canParse(text) || /\/\/[^/?#]*[/?#].*@/s.test(text)) {
    throw usageError(
      "The PostgreSQL URL is malformed. Write postgres://USER@HOST/DATABASE?key=NAME. " +
        "Percent-encode any @ / ? or # in a password, or put the password in PGPASSWORD.",
    );
  }
  const url = new URL(text);
  const names = url.searchParams.getAll("key");
  if (names.length > 1 || url.hash)
    throw usageError("Name the key in a PostgreSQL URL once, with ?key=NAME.");
  url.searchParams.delete("key");
  return { connectionString: url.href, name: names[0] ?? "default" };
}

export async function withPostgres<T>(
  url: string,
  options: StoreOptions,
  use: (store: Store) => Promise<T>,
): Promise<T> {
  const { connectionString, name } = parseUrl(url);
  const { default: pg } = await import("pg").catch((cause) => {
    throw new MerklesigError("STORE_FAILED", "A postgres:// URL needs the pg package: npm install pg", {
      cause,
    });
  });
  const { postgresStore } = await import("../stores/postgres.ts");
  // A pool connects again if the server drops an idle connection during an hour of key generation.
  const pool = new pg.Pool({ connectionString, max: 1, connectionTimeoutMillis: CONNECT_MILLISECONDS });
  pool.on("error", () => {});
  try {
    return await use(postgresStore(pool, name, options));
  } finally {
    await pool.end();
  }
}
