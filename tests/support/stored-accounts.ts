/** Brings every rate limit, passcode and token that much nearer its end. */
export function letSecondsPass(database, seconds: number) {
  return database.batch(
    ["rate_counters", "passcodes", "tokens", "password_resets"].map((table) =>
      database.prepare(`update ${table} set expires_at = expires_at - ${seconds * 1000}`),
    ),
  );
}

/** Every row of every table, by the table's name. */
export async function allRows(database): Promise<Record<string, object[]>> {
  const query =
    "select name from sqlite_schema where type = 'table' and name not glob '_cf_*' order by name";
  const tables = (await database.prepare(query).raw()).flat();
  const answers = await database.batch(
    tables.map((table) => database.prepare(`select * from ${table}`)),
  );
  return Object.fromEntries(tables.map((table, index) => [table, answers[index].results]));
}

export async function everythingStored(database) {
  return JSON.stringify(await allRows(database));
}
