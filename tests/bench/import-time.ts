import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runSufra } from "../support/command";
import { type Addresses, temporaryFolder } from "../support/server";

let imports = 0;

/** The whole command, from its start to a new venue being published, in milliseconds. */
export async function importTime({ api, key }: Addresses, items: number) {
  const folder = temporaryFolder();
  const rows = Array.from(
    { length: items },
    (_, index) =>
      `Kitchen ${index % 20},Dish ${index},طبق ${index},"Slow-cooked, with rice and salad ${index}",${1 + (index % 9)}.250,milk`,
  );
  writeFileSync(
    join(folder, "menu.csv"),
    ["category,name,name_ar,description,price,allergens", ...rows].join("\n"),
  );
  const started = performance.now();
  const { status, errors } = await runSufra(
    folder,
    ["import", "menu.csv", "--venue", `import-${imports++}`, "--currency", "KWD", "--remote", api],
    { SUFRA_KEY: key },
  );
  const time = performance.now() - started;
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(errors);
  return time;
}
