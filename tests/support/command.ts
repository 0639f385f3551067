import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";

/** Runs the built command in `cwd`, with none of this process's settings. */
export async function runSufra(
  cwd: string,
  words: string[],
  variables = {},
  program = resolve("build/cli/main.js"),
  timeout = 0,
) {
  const child = spawn(process.execPath, [program, ...words], {
    cwd,
    timeout,
    env: { PATH: process.env.PATH, HOME: cwd, ...variables },
  });
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { output, errors, status };
}
