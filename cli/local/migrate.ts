import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Miniflare } from "miniflare";
import { inPackage } from "../package-root";
import { UserError } from "../user-error";

export type Database = Awaited<ReturnType<Miniflare["getD1Database"]>>;

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly statements: string[];
}

const FOLDER = "workers/api/db/migrations";

/** With Unix line ends, whatever the checkout has: D1 cannot split a trigger that has CRLF. */
export async function readMigrations(folder = inPackage(FOLDER)): Promise<Migration[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".sql")).sort();
  return Promise.all(
    names.map(async (name) => {
      const sql = (await readFile(join(folder, name), "utf8")).replaceAll("\r\n", "\n");
      return { name, sql, statements: sql.split("--> statement-breakpoint") };
    }),
  );
}

/** Keeps the same record as `wrangler d1 migrations apply`, so that either can follow the other. */
export async function migrate(db: Database): Promise<void> {
  await db.exec(
    "create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)",
  );
  const applied = (await db.prepare("select name from d1_migrations").raw()).flat();
  const migrations = await readMigrations();
  if (applied.some((name) => !migrations.some((each) => each.name === name)))
    throw new UserError(
      "This data folder was written by a newer release of Sufra. Upgrade this one to open it.",
    );
  for (const { name, sql } of migrations.filter((each) => !applied.includes(each.name))) {
    await db.batch([
      // As one text, since Miniflare takes 5 ms to prepare each statement.
      db.prepare(sql),
      db.prepare("insert into d1_migrations (name) values (?)").bind(name),
    ]);
  }
}
