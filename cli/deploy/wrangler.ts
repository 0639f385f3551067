import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { UserError } from "../user-error";

const PROGRAM = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin/wrangler.js",
);

class WranglerFailure extends UserError {}

/** Runs in `folder`, so that no wrangler.toml or .env of the owner's is picked up. It never prompts. */
export async function wrangler(folder: string, ...words: string[]): Promise<string> {
  const child = spawn(process.execPath, [PROGRAM, ...words], {
    cwd: folder,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, NO_COLOR: "1" },
  });
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (status === 0) return output;
  throw new WranglerFailure(
    `wrangler ${words.join(" ")} failed:\n${output}${errors}\nIf you are not logged in, run: npx wrangler login\nThen deploy again: the steps that are done are not repeated.`,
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
