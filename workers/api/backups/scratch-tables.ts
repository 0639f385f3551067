import { HOUR_MS } from "~/domain/duration";
import { Refused } from "../runtime/refused";

/** They hold customers' details, so one that a stopped command left behind does not stay. */
const KEPT_MS = 6 * HOUR_MS;

/** A backup's or a restore's own table. The id is the time at which it began. */
export function scratchTable(id: number, name: string): string {
  return `scratch_${id}_${name}`;
}

/** All that is the shop's, without what SQLite, D1 and a backup keep for themselves. */
export async function shopSchema(
  database: D1Database,
): Promise<{ type: "table" | "index" | "trigger"; name: string; sql: string }[]> {
  const { results } = await database
    .prepare(
      `select type, name, sql from sqlite_schema where sql is not null
         and tbl_name not glob 'sqlite_*' and tbl_name not glob '_cf_*' and tbl_name not glob 'scratch_*'
       order by rowid`,
    )
    .all<{ type: "table" | "index" | "trigger"; name: string; sql: string }>();
  return results;
}

async function scratchTables(database: D1Database): Promise<string[]> {
  const query = "select name from sqlite_schema where type = 'table' and name glob 'scratch_*'";
  return (await database.prepare(query).raw<[string]>()).flat();
}

export async function requireScratchTable(
  database: D1Database,
  id: number,
  name: string,
): Promise<string> {
  const table = scratchTable(id, name);
  if ((await scratchTables(database)).includes(table)) return table;
  throw new Refused("not_found", "That backup or restore has ended. Start it again");
}

export async function dropScratchTables(
  database: D1Database,
  isOver: (id: number) => boolean,
): Promise<void> {
  const over = (await scratchTables(database)).filter((name) => isOver(Number(name.split("_")[1])));
  if (over.length > 0)
    await database.batch(over.map((name) => database.prepare(`drop table if exists "${name}"`)));
}

export function dropAbandonedTables(database: D1Database, now: number): Promise<void> {
  return dropScratchTables(database, (id) => id < now - KEPT_MS);
}
