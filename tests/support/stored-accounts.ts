/** Brings every rate limit, passcode and token that much nearer its end. */
export function letSecondsPass(database, seconds: number) {
  return database.batch(
    ["rate_counters", "passcodes", "tokens"].map((table) =>
      database.prepare(`update ${table} set expires_at = expires_at - ${seconds * 1000}`),
    ),
  );
}

/** The tables that could hold something of a customer's, as text. */
export async function everythingStored(database) {
  const tables = [
    "customers",
    "tokens",
    "passcodes",
    "locations",
    "orders",
    "order_lines",
    "rate_counters",
    "payments",
    "outbox",
  ];
  const answers = await database.batch(
    tables.map((table) => database.prepare(`select * from ${table}`)),
  );
  return JSON.stringify(answers.map(({ results }) => results));
}
