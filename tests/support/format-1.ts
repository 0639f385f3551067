import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, resolve, sep } from "node:path";
import { Miniflare } from "miniflare";
import { builtWorker } from "../../cli/local/worker-options";
import { temporaryFolder } from "./server";
import { Visitor } from "./visitor";

export const FORMAT_1 = resolve("tests/fixtures/format-1");

const read = (name: string) => readFileSync(join(FORMAT_1, name), "utf8");

export const OLD_SECRET: string = JSON.parse(read("local.json")).cookieSecret;
export const ISSUED = JSON.parse(read("issued.json"));
const COOKIES: Record<string, Record<string, string>> = JSON.parse(read("cookies.json"));

/** A data folder as the earlier release left it, with no later migration run. */
export async function restoreDataFolder(dump: string) {
  const folder = temporaryFolder();
  cpSync(join(FORMAT_1, "local.json"), join(folder, "local.json"));
  const { d1Databases, r2Buckets } = builtWorker("api");
  const storage = new Miniflare({
    cf: false,
    modules: true,
    script: "export default {}",
    defaultPersistRoot: join(folder, "state"),
    d1Databases,
    r2Buckets,
  });
  try {
    const database = await storage.getD1Database("DB");
    await database.exec(read(dump));
    const bucket = await storage.getR2Bucket("FILES");
    for (const name of readdirSync(join(FORMAT_1, "bucket"), { recursive: true }) as string[]) {
      const path = join(FORMAT_1, "bucket", name);
      if (statSync(path).isDirectory()) continue;
      const httpMetadata = extname(name) === ".png" ? { contentType: "image/png" } : {};
      await bucket.put(name.replaceAll(sep, "/"), new Uint8Array(readFileSync(path)), {
        httpMetadata,
      });
    }
  } finally {
    await storage.dispose();
  }
  return folder;
}

/** One of the browsers in cookies.json, coming back. */
export function returning(who: string, origin: string) {
  const visitor = new Visitor(origin);
  for (const [name, value] of Object.entries(COOKIES[who])) visitor.cookies.set(name, value);
  return visitor;
}
