import { expect } from "vitest";

/** Each query in a debug log whose plan reads a whole table or index, with that step. */
export async function tableScans(database, log: string[]) {
  const queries = [
    ...new Set(
      log
        .map((line) => JSON.parse(line).sql)
        // A parent's upsert lists its children's tables, which it reads only while a foreign key is broken.
        .filter((sql) => sql && !sql.startsWith('insert into "businesses"')),
    ),
  ] as string[];
  expect(queries.length).toBeGreaterThan(80);
  const tables = (
    await database.prepare("select name from sqlite_schema where type = 'table'").raw()
  ).flat();
  const plans = await database.batch(
    queries.map((sql) => database.prepare(`explain query plan ${sql.replaceAll("?", "(0 + 1)")}`)),
  );
  return plans.flatMap(({ results }, index) =>
    results
      .filter(
        ({ detail }) =>
          tables.includes(/^SCAN (\w+)/.exec(detail)?.[1]) || /AUTOMATIC/.test(detail),
      )
      .map(({ detail }) => `${detail}: ${queries[index]}`),
  );
}
