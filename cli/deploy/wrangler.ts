import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { UserError } from "../user-error";

/** Not its launcher in `bin`, which cannot pass SIGKILL on, and reports a killed wrangler as a success. */
const PROGRAM = createRequire(import.meta.url).resolve("wrangler");

class WranglerFailure extends UserError {}

/** Runs in `folder`, so that no wrangler.toml or .env of the owner's is picked up. It never prompts. */
export async function wrangler(folder: string, ...words: string[]): Promise<string> {
  const child = spawn(process.execPath, ["--no-warnings", PROGRAM, ...words], {
    cwd: folder,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, NO_COLOR: "1" },
  });
  // Once nobody reads its output, wrangler may hang, and no other signal stops it then.
  const kill = (): void => void child.kill("SIGKILL");
  process.prependOnceListener("exit", kill);
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]).finally(() => process.off("exit", kill));
  if (status === 0) return output;
  throw new WranglerFailure(
    `wrangler ${words.join(" ")} failed:\n${output}${errors}\nIf you are not logged in, run: npx wrangler login\nThen run this command again: it can be repeated safely.`,
  );
}

/** Nothing, if it fails in the expected way. Any other failure must not pass for that one. */
export async function allowing(
  run: Promise<string>,
  expected: RegExp,
): Promise<string | undefined> {
  try {
    return await run;
  } catch (error) {
    if (error instanceof WranglerFailure && expected.test(error.message)) return undefined;
    throw error;
  }
}
