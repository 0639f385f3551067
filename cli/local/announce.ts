type Row = readonly [name: string, address: URL | string];

export function announce(site: string, rows: readonly Row[]): void {
  console.log(`\nSufra is running at ${site}\n`);
  for (const [name, address] of rows) console.log(`  ${name.padEnd(14)}${address}`);
}
