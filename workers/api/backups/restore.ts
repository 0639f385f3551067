import { MEGABYTE } from "~/domain/limits";
import type { DatabaseOutline, FinishRestoreRequest, Row } from "~/v5/contract/backup";
import { violates } from "../db/errors";
import { HOLD_MS } from "../ledger/payments";
import { Refused } from "../runtime/refused";
import type { Bindings } from "../runtime/services";
import { requireScratchTable, scratchTable, shopSchema } from "./scratch-tables";
import { underOwnKey } from "./stored-secrets";

const STAGE = "restore";
/** D1 binds at most 2 MB as one value, and a character takes up to three bytes. */
const CHARACTERS_AT_ONCE = MEGABYTE / 2;

function notEmpty(): Refused {
  return new Refused(
    "conflict",
    "This shop already has a venue, and a backup is restored only into an empty one",
  );
}

/** Rows wait in a table of their own, so that the shop is empty until it is whole. */
export async function beginRestore(
  database: D1Database,
): Promise<{ id: number; migrations: string[] }> {
  if (await database.prepare("select 1 from businesses").first()) throw notEmpty();
  const id = Date.now();
  const stage = scratchTable(id, STAGE);
  await database.batch([
    database.prepare(`create table "${stage}" (name text not null, row text not null)`),
    database.prepare(`create index "${stage}_by_name" on "${stage}" (name)`),
  ]);
  const migrations = await database
    .prepare("select name from d1_migrations order by id")
    .raw<[string]>();
  return { id, migrations: migrations.flat() };
}

export function requireRestore(database: D1Database, id: number): Promise<string> {
  return requireScratchTable(database, id, STAGE);
}

export async function stageRows(
  env: Bindings,
  id: number,
  table: string,
  rows: readonly Row[],
  backupKey: string,
): Promise<void> {
  const { DB: database } = env;
  const stage = await requireRestore(database, id);
  const insertion = database.prepare(`insert into "${stage}" select ?, value from json_each(?)`);
  const parts = [""];
  for (const row of rows) {
    const text = JSON.stringify(await underOwnKey(env, table, row, backupKey));
    const last = parts.pop() ?? "";
    parts.push(
      ...(last.length + text.length > CHARACTERS_AT_ONCE
        ? [last, `,${text}`]
        : [`${last},${text}`]),
    );
  }
  await database.batch(parts.map((part) => insertion.bind(table, `[${part.slice(1)}]`)));
}

/**
 * Replaces the empty database with the backup's in one batch, and brings it up to this release.
 * Triggers come after the rows, since they guard changes and would refuse a deleted account's past.
 */
export async function finishRestore(
  database: D1Database,
  id: number,
  { database: outline, upgrades }: FinishRestoreRequest,
): Promise<void> {
  const stage = await requireRestore(database, id);
  await requireAllRows(database, stage, outline);
  const run = (sql: string, ...values: unknown[]): D1PreparedStatement =>
    database.prepare(sql).bind(...values);
  const create = (wanted: string): D1PreparedStatement[] =>
    outline.schema.filter(({ type }) => type === wanted).map(({ sql }) => run(sql));
  const emptyTables = (await shopSchema(database)).filter(({ type }) => type === "table");
  // Newest first, since a deletion that cascades needs the tables that it runs through.
  emptyTables.reverse();
  await database
    .batch([
      run("pragma defer_foreign_keys = on"),
      run("insert into preconditions select 1 from businesses"),
      ...emptyTables.map(({ name }) => run(`drop table "${name}"`)),
      ...create("table"),
      ...create("index"),
      ...outline.tables.map(({ name, columns }) =>
        run(
          `insert into "${name}" (${columns.map((column) => `"${column}"`)})
           select ${columns.map((column) => `row ->> '${column}'`)} from "${stage}" where name = ? order by rowid`,
          name,
        ),
      ),
      ...create("trigger"),
      run("delete from sqlite_sequence"),
      ...outline.sequences.map(({ name, seq }) =>
        run("insert into sqlite_sequence (name, seq) values (?, ?)", name, seq),
      ),
      ...upgrades.flatMap(({ name, statements }) => [
        ...statements.map((sql) => run(sql)),
        run("insert into d1_migrations (name) values (?)", name),
      ]),
      // Staff may have served these orders since the backup, so none is rejected or refunded unasked.
      run(
        "delete from outbox where kind in ('start-waiting', 'alert-staff', 'reject-unanswered', 'send-order-link', 'send-notification')",
      ),
      run(
        "update payments set expires_at = ? where state in ('awaiting', 'failed')",
        Date.now() + HOLD_MS,
      ),
      run(`drop table "${stage}"`),
    ])
    .catch((error: unknown) => {
      throw violates(error, "precondition_holds") ? notEmpty() : error;
    });
}

async function requireAllRows(
  database: D1Database,
  stage: string,
  { tables }: DatabaseOutline,
): Promise<void> {
  const counts = await database
    .prepare(`select name, count(*) from "${stage}" group by name`)
    .raw<[string, number]>();
  const staged = new Map(counts);
  const short = tables.find(({ name, rows }) => (staged.get(name) ?? 0) !== rows);
  if (short)
    throw new Refused(
      "invalid_request",
      `${short.name} should have ${short.rows} rows, but ${staged.get(short.name) ?? 0} were sent`,
    );
}
