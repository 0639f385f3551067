import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readMigrations } from "../local/migrate";
import { UserError } from "../user-error";
import { cloudflareApi } from "./cloudflare-api";
import { attachDomain } from "./custom-domain";
import { MIGRATIONS } from "./target";
import { allowing, wrangler } from "./wrangler";

const databases = z.array(z.object({ name: z.string(), uuid: z.string() }));
const namedSecrets = z.array(z.object({ name: z.string() }));

/** One run of wrangler's steps, from a folder of its own. A dry run checks the bundles and reaches nothing. */
export class Deployment {
  constructor(
    private readonly folder: string,
    private readonly isDryRun: boolean,
  ) {}

  /** Its id. */
  async ensureDatabase(name: string): Promise<string> {
    this.step(`Create the D1 database ${name}, unless it exists`);
    if (this.isDryRun) return name;
    const find = async (): Promise<string | undefined> =>
      databases
        .parse(JSON.parse(await this.run("d1", "list", "--json")))
        .find((each) => each.name === name)?.uuid;
    const id = (await find()) ?? (await this.run("d1", "create", name).then(find));
    if (!id)
      throw new UserError(`The database ${name} was made, but is not listed yet. Deploy again.`);
    return id;
  }

  async ensureBucket(name: string): Promise<void> {
    this.step(`Create the R2 bucket ${name}, unless it exists`);
    if (!this.isDryRun) await allowing(this.run("r2", "bucket", "create", name), /code: 10004/);
  }

  async migrate(name: string, config: object): Promise<void> {
    this.step(`Apply the migrations that ${name} lacks`);
    await mkdir(join(this.folder, MIGRATIONS));
    for (const { name: file, sql } of await readMigrations())
      await writeFile(join(this.folder, MIGRATIONS, file), sql);
    if (!this.isDryRun)
      await this.run(
        "d1",
        "migrations",
        "apply",
        name,
        "--remote",
        "--config",
        await this.write("config.json", config),
      );
  }

  async secretsOf(worker: string): Promise<string[]> {
    if (this.isDryRun) return [];
    const listed = await allowing(
      this.run("secret", "list", "--name", worker),
      /Worker ".*" not found/,
    );
    return namedSecrets.parse(JSON.parse(listed ?? "[]")).map(({ name }) => name);
  }

  /** Its address on workers.dev. The secrets go up with the code, so it never runs without them. */
  async deploy(
    worker: string,
    config: object,
    secrets: Record<string, string>,
  ): Promise<string | undefined> {
    const names = Object.keys(secrets);
    this.step(
      `Deploy the worker ${worker}${names.length > 0 ? `, with the secrets ${names.join(", ")}` : ""}`,
    );
    const output = await this.run(
      ...["deploy", "--config", await this.write("config.json", config)],
      ...(names.length > 0 ? ["--secrets-file", await this.write("secrets.json", secrets)] : []),
      ...(this.isDryRun ? ["--dry-run"] : []),
    );
    if (this.isDryRun)
      console.log(
        output
          .split("\n")
          .filter((line) => /^(Total Upload|env\.)/.test(line))
          .map((line) => `    ${line}`)
          .join("\n"),
      );
    return /https:\/\/\S+\.workers\.dev/.exec(output)?.[0];
  }

  async attachDomain(worker: string, domain: string): Promise<void> {
    this.step(`Serve ${worker} at ${domain}, unless something else is there`);
    if (!this.isDryRun) await attachDomain(await cloudflareApi(this.folder), worker, domain);
  }

  async setSecrets(worker: string, secrets: Record<string, string>): Promise<void> {
    const names = Object.keys(secrets);
    if (names.length === 0 || this.isDryRun) return;
    this.step(`Set ${names.join(" and ")} on ${worker}`);
    await this.run("secret", "bulk", await this.write("secrets.json", secrets), "--name", worker);
  }

  private step(text: string): void {
    console.log(`- ${text}`);
  }

  private run(...words: string[]): Promise<string> {
    return wrangler(this.folder, ...words);
  }

  private async write(name: string, value: object): Promise<string> {
    await writeFile(join(this.folder, name), JSON.stringify(value), { mode: 0o600 });
    return name;
  }
}
