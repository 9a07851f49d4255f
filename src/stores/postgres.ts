/**
 * A reservation is one compare-and-swap statement that commits by itself. BEGIN and COMMIT would not do: the caller's
 * own statements can come between ours on a shared client, and after a stray ROLLBACK, COMMIT still reports success.
 * Nothing is kept in the session either, so a Client, a Pool and a pooling proxy all work alike.
 */
import { MerklesigError } from "../errors.ts";
import { attempt, keyExists, keyNotFound } from "./errors.ts";
import { createVault, type StoreOptions } from "./passphrase.ts";
import { createQueue, ignore, type Queue, sleep } from "./queue.ts";
import { encodeRecord, MAX_RECORD_BYTES, openEnvelope } from "./record.ts";
import { applyChange, checkName, MAX_CACHE_BYTES } from "./rules.ts";
import type { Store } from "./store.ts";

/** A `pg` Client or Pool, named by shape so that `pg` stays the caller's dependency. */
export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** The lock orders first uses, which IF NOT EXISTS does not. */
const CREATE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('merklesig_keys'));
  CREATE TABLE IF NOT EXISTS merklesig_keys (name text PRIMARY KEY, record bytea NOT NULL);
  CREATE TABLE IF NOT EXISTS merklesig_cache (
    name text REFERENCES merklesig_keys ON DELETE CASCADE ON UPDATE CASCADE,
    slot integer, bytes bytea NOT NULL, PRIMARY KEY (name, slot))`;

/** The two times are equal only in a transaction's first message, and a query without values is one message. */
const PROBE = `SELECT statement_timestamp() = transaction_timestamp() AS alone,
  to_regclass('merklesig_keys') IS NOT NULL AS installed`;

/** Ends a write: makes its commit wait for the disk whatever the session's setting, and names its transaction. */
const DURABLY = `RETURNING xmin::text AS writer, pg_current_xact_id()::text AS outermost,
  set_config('synchronous_commit',
    CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true)`;

const INSERT = `INSERT INTO merklesig_keys VALUES ($1, $2) ON CONFLICT DO NOTHING ${DURABLY}`;
const SWAP = `UPDATE merklesig_keys SET record = $2 WHERE name = $1 AND record = $3 ${DURABLY}`;
const SERIALIZATION_FAILURE = "40001";
const MAX_TRIES = 2000;

const inTransaction = () =>
  new MerklesigError(
    "STORE_FAILED",
    "The PostgreSQL client is inside a transaction, whose rollback would bring a spent index back. " +
      "Give postgresStore a Pool, or a Client of its own.",
  );

const queues = new WeakMap<PostgresClient, Queue>();

/** A Client takes one query at a time, however many stores share it. A Pool does its own queueing. */
function queueOf(client: PostgresClient): Queue {
  if ("totalCount" in client) return (job) => job();
  const queue = queues.get(client) ?? createQueue();
  queues.set(client, queue);
  return queue;
}

/** Keeps a key in the table `merklesig_keys`, for signers on several machines. Needs PostgreSQL 13 or later. */
export function postgresStore(client: PostgresClient, name: string, options: StoreOptions = {}): Store {
  if (typeof client?.query !== "function") {
    throw new MerklesigError("INVALID_ARGUMENT", "postgresStore needs a connected pg Client, or a Pool.");
  }
  checkName(name);
  const where = `PostgreSQL key ${JSON.stringify(name)}`;
  const action = `use the ${where}`;
  const vault = createVault(options, where);
  const queryInTurn = queueOf(client);
  // Updates from here need not race each other.
  const updateInTurn = createQueue();
  let installed = false;

  const firstRow = async (text: string, values?: unknown[]) =>
    (await queryInTurn(() => client.query(text, values))).rows?.[0];

  /** Whether a statement would commit by itself. Asking spoils no transaction of the caller's, as an error would. */
  async function probe(): Promise<boolean> {
    const row = await firstRow(PROBE);
    installed = row.installed === true;
    return row.alone === true;
  }

  async function checkAlone(): Promise<void> {
    if (!(await probe())) throw inTransaction();
  }

  /** Whether the statement wrote a row. If so, that row is committed. */
  async function commit(statement: string, values: unknown[]): Promise<boolean> {
    const row = await firstRow(statement, values).catch((error) => {
      // How a lost race looks where the default isolation is stricter than read committed.
      if (error.code !== SERIALIZATION_FAILURE) throw error;
    });
    if (!row) return false;
    // The caller may have begun a transaction since the probe, or a savepoint, which has an id of its own.
    // xmin holds that id's low 32 bits.
    const outermost = BigInt(`${row.outermost}`);
    const writer = outermost + BigInt.asUintN(32, BigInt(`${row.writer}`) - outermost);
    const { status } = await firstRow("SELECT pg_xact_status($1::xid8) AS status", [`${writer}`]);
    if (status !== "committed") throw inTransaction();
    return true;
  }

  /** Past the limit, one byte more is enough to refuse it. */
  async function find(): Promise<Buffer | undefined> {
    if (!installed) await probe();
    if (!installed) return undefined;
    const select = "SELECT substring(record FOR $2::integer) AS record FROM merklesig_keys WHERE name = $1";
    return (await firstRow(select, [name, MAX_RECORD_BYTES + 1]))?.record as Buffer | undefined;
  }

  async function load() {
    const stored = await find();
    if (!stored) throw keyNotFound(where);
    // A copy, since opening wipes the secrets in it.
    return { stored, envelope: openEnvelope(new Uint8Array(stored), where) };
  }

  async function prepare() {
    await checkAlone();
    // Only when missing, so that a role that may not create tables can use those made for it.
    if (!installed) await firstRow(CREATE_TABLES);
    if (await find()) throw keyExists(where);
    return vault.sealNew();
  }

  return {
    checkVacant: () => attempt(action, () => prepare().then(ignore)),
    create: (record) =>
      attempt(action, async () => {
        const bytes = encodeRecord(record, await prepare());
        if (!(await commit(INSERT, [name, bytes]))) throw keyExists(where);
      }),
    read: () => attempt(action, async () => (await vault.open((await load()).envelope)).record),
    update: (change) =>
      attempt(action, (callers) =>
        updateInTurn(async () => {
          for (let tries = 0; tries < MAX_TRIES; tries++) {
            await checkAlone();
            const { stored, envelope } = await load();
            const { record, seal } = await vault.open(envelope);
            const bytes = encodeRecord(applyChange(record, callers(change)), seal);
            if (await commit(SWAP, [name, bytes, stored])) return;
            // A random pause that grows, so that many signers do not keep colliding.
            await sleep(Math.random() * Math.min(2 ** tries, 32));
          }
          throw new Error(
            `${MAX_TRIES} updates in a row changed nothing. Too many signers, or a row policy?`,
          );
        }),
      ),
    describe: () => attempt(action, async () => (await load()).envelope.description),
    async readCache(slot) {
      const select =
        "SELECT bytes FROM merklesig_cache WHERE name = $1 AND slot = $2 AND length(bytes) <= $3";
      const row = await firstRow(select, [name, slot, MAX_CACHE_BYTES]).catch(ignore);
      return row && new Uint8Array(row.bytes as Buffer);
    },
    async readCacheAt(slot, offsets, length) {
      const select = `SELECT array_agg(substring(bytes FROM at + 1 FOR $4::integer) ORDER BY turn) AS parts
        FROM merklesig_cache, unnest($3::integer[]) WITH ORDINALITY AS wanted (at, turn) WHERE name = $1 AND slot = $2`;
      const row = await firstRow(select, [name, slot, offsets, length]).catch(ignore);
      return (row?.parts as Buffer[] | null)?.map((part) => new Uint8Array(part));
    },
    writeCache(slot, bytes) {
      const values = [name, slot, Buffer.from(bytes)];
      const upsert =
        "INSERT INTO merklesig_cache VALUES ($1, $2, $3) ON CONFLICT (name, slot) DO UPDATE SET bytes = $3";
      return checkAlone()
        .then(() => firstRow(upsert, values))
        .then(ignore, ignore);
    },
  };
}
