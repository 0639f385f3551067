import { z } from "zod";
import { own } from "./values";

/** Of a table or a column. Nothing else is ever put into a statement's text. */
export const sqlName = z.string().regex(/^[a-z][a-z0-9_]{0,62}$/);

export const fileKey = z.string().min(1).max(1024);

const row = z.record(sqlName, z.union([z.string(), z.number(), z.null()]));

/** All that a database is, but for its rows. */
export const databaseOutline = z.object({
  migrations: z.array(z.string()),
  schema: z.array(z.object({ type: z.enum(["table", "index", "trigger"]), sql: z.string() })),
  tables: z.array(z.object({ name: sqlName, columns: z.array(sqlName), rows: z.int() })),
  sequences: z
    .array(z.object({ name: sqlName, seq: z.int() }))
    .describe("The last id given out in each table"),
});

export const backupAnswer = own(
  z.object({
    id: z.int(),
    businesses: z.int(),
    is_trial: z.boolean().describe("False for a shop that is served or deployed"),
    site_url: z.string().optional().describe("A real shop's public address"),
    database: databaseOutline,
    encryption_key: z.string(),
    cookie_secrets: z.string().describe("Empty if the API has not been given them"),
    unreadable_secrets: z.int().describe("Stored secrets that the encryption key does not open"),
    variables: z
      .array(z.string())
      .describe("The names of the owner's own settings, which are not copied"),
  }),
);

export const rowsAnswer = own(
  z.object({
    rows: z.array(row),
    next: z.int().nullable().describe("For `after`, if more may follow"),
  }),
);

export const filesAnswer = own(z.object({ keys: z.array(fileKey), cursor: z.string().nullable() }));

export const restoreAnswer = own(
  z.object({
    id: z.int(),
    migrations: z.array(z.string()).describe("Those that this shop has run"),
    is_trial: z.boolean().describe("False for a shop that is served or deployed"),
  }),
);

export const restoreRowsRequest = own(
  z.strictObject({
    table: sqlName,
    rows: z.array(row),
    encryption_key: z
      .string()
      .describe("The backup's. Secrets are stored again under this shop's own"),
  }),
);

export const finishRestoreRequest = own(
  z.strictObject({
    database: databaseOutline,
    upgrades: z
      .array(z.object({ name: z.string(), statements: z.array(z.string()) }))
      .describe("The migrations that this shop has run and the backup has not"),
  }),
);

export type Row = z.output<typeof row>;
export type DatabaseOutline = z.output<typeof databaseOutline>;
export type BackupAnswer = z.output<typeof backupAnswer>;
export type FinishRestoreRequest = z.output<typeof finishRestoreRequest>;
