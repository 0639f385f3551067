import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runSufra } from "./command";

/** `sufra start` or `sufra serve` on free ports, once it is ready. It rejects with the output if it ends first. */
export async function launch(command: "start" | "serve", dataFolder: string, variables = {}) {
  const env = { PATH: process.env.PATH, PORT: "0", SUFRA_DATA: dataFolder, ...variables };
  const child = spawn(process.execPath, ["build/cli/main.js", command], { env });
  const exit = once(child, "exit");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        output += chunk;
        if (/ Data .*\n/.test(output)) resolve();
      });
    child.on("close", () => reject(new Error(output)));
  });
  const [origin, api] = [
    /(?:Listening +|running at )(http:\/\/127[\d.:]+)/,
    /API .*(http:\/\/127[\d.:]+)/,
  ].map((pattern) => pattern.exec(output)[1]);
  return {
    child,
    exit,
    output: () => output,
    addresses: { origin, api, key: localStateOf(dataFolder).platformKey },
    async stop() {
      child.kill();
      await exit;
    },
  };
}

export function localStateOf(dataFolder: string) {
  return JSON.parse(readFileSync(join(dataFolder, "local.json"), "utf8"));
}

/** Commands on that data folder. */
export function commandsOn(dataFolder: string, cwd: string) {
  return (...words: string[]) => runSufra(cwd, words, { SUFRA_DATA: dataFolder });
}
