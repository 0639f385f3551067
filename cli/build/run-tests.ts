import { spawn } from "node:child_process";
import { once } from "node:events";

async function passes(command: string): Promise<boolean> {
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
  if (status !== 0) console.error(`This step failed: ${command}`);
  return status === 0;
}

async function allPass(...commands: string[]): Promise<boolean> {
  return (await Promise.all(commands.map(passes))).every(Boolean);
}

// Steps that use one core, or mostly wait for a download, run side by side.
const [hasBrowser, isSound] = await Promise.all([
  passes("tsx cli/build/install-browser.ts"),
  allPass(
    "npm run --silent lint",
    "tsc",
    "tsc -p workers/api && tsc -p workers/service-worker",
  ).then((isClean) => isClean && passes("vitest run")),
]);
process.exitCode =
  hasBrowser && isSound && (await passes('playwright test --project="JavaScript *"')) ? 0 : 1;
