export const ROUNDS = 5;

export const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs the measures in turn, so that a busy moment falls on all alike. The first round warms up. */
export async function inTurn<Result>(measures: (() => Promise<Result>)[], rounds = ROUNDS) {
  const results = measures.map((): Result[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((each) => each.slice(1));
}

export function print(name: string, figure: string, target = "") {
  console.log(`${name.padEnd(54)}${figure.padEnd(38)}${target && `target ${target}`}`);
}

export function printRatio(
  name: string,
  ours: number[],
  theirs: number[],
  unit: string,
  target = "",
) {
  const [a, b] = [median(ours), median(theirs)];
  print(name, `${(a / b).toFixed(2)}  (${a.toFixed(0)} ÷ ${b.toFixed(0)} ${unit})`, target);
}

export const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
