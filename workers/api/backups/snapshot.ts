import type { BackupAnswer, DatabaseOutline, Row } from "~/v5/contract/backup";
import { type Bindings, isLocalRun } from "../runtime/services";
import { requireScratchTable, scratchTable, shopSchema } from "./scratch-tables";
import { secretsIn, TABLES_WITH_SECRETS } from "./stored-secrets";

const ROWS_A_PAGE = 500;

/**
 * Copies every table in one batch, so that the copy is of one moment however long it takes to read.
 * D1 has no transaction that outlasts a call, and its own export stops the shop until it is done.
 */
export async function beginBackup(env: Bindings): Promise<BackupAnswer> {
  const { DB: database, ENCRYPTION_KEY: key = "" } = env;
  const id = Date.now();
  const schema = await shopSchema(database);
  const names = schema.filter(({ type }) => type === "table").map(({ name }) => name);
  const [sequences, migrations, ...copies] = await database.batch<Row>([
    database.prepare("select name, seq from sqlite_sequence"),
    database.prepare("select name from d1_migrations order by id"),
    ...names.flatMap((name) => [
      database.prepare(`create table "${scratchTable(id, name)}" as select * from "${name}"`),
      database.prepare(
        `select (select count(*) from "${name}") as count, json_group_array(name) as columns from pragma_table_info('${name}')`,
      ),
    ]),
  ]);
  const tables = names.map((name, index) => {
    const { count, columns } = copies[2 * index + 1]?.results[0] ?? {};
    return { name, rows: Number(count), columns: JSON.parse(String(columns)) as string[] };
  });
  return {
    id,
    businesses: tables.find(({ name }) => name === "businesses")?.rows ?? 0,
    is_trial: isLocalRun(env),
    site_url: env.SITE_URL,
    database: {
      migrations: migrations?.results.map(({ name }) => String(name)) ?? [],
      schema: schema.map(({ type, sql }) => ({ type, sql })),
      tables,
      sequences: (sequences?.results ?? []) as DatabaseOutline["sequences"],
    },
    encryption_key: key,
    cookie_secrets: env.COOKIE_SECRETS ?? "",
    unreadable_secrets: await countUnreadable(database, key),
    variables: Object.keys(env).filter((name) => name.startsWith("TWILIO_")),
  };
}

async function countUnreadable(database: D1Database, key: string): Promise<number> {
  let count = 0;
  for (const table of TABLES_WITH_SECRETS)
    for (const row of (await database.prepare(`select * from ${table}`).all<Row>()).results)
      count += (await secretsIn(table, row, key)).filter(({ text }) => text === undefined).length;
  return count;
}

/** A copy's rows are numbered from 1, with no gaps. */
export async function pageOfBackup(
  database: D1Database,
  id: number,
  name: string,
  after: number,
): Promise<{ rows: Row[]; next: number | null }> {
  const table = await requireScratchTable(database, id, name);
  const { results: rows } = await database
    .prepare(`select * from "${table}" where rowid > ? order by rowid limit ${ROWS_A_PAGE}`)
    .bind(after)
    .all<Row>();
  return { rows, next: rows.length === ROWS_A_PAGE ? after + ROWS_A_PAGE : null };
}
