import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { OFFLINE } from "../../../cli/build/checkout.js";
import { openDataFolder } from "../../../cli/local/data-folder";
import { isListening } from "../../../cli/local/ports";

/** `sufra start` in a process group of its own, so that one signal ends it and its workerd alike. */
export async function startKillable(dataFolder: string, variables: Record<string, string>) {
  let child: ChildProcess;

  async function start(PORT: string, API_PORT: string) {
    const settings = { PORT, API_PORT, SUFRA_DATA: dataFolder };
    child = spawn(process.execPath, ["build/cli/main.js", "start"], {
      env: { PATH: process.env.PATH, ...OFFLINE, ...variables, ...settings },
      detached: true,
    });
    let output = "";
    return new Promise<[site: URL, api: URL]>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output += chunk;
        const [, site, api] = /running at (\S+).*API +(\S+)\s/s.exec(output) ?? [];
        if (!api) return;
        for (const stream of [child.stdout, child.stderr]) stream.off("data", read).resume();
        resolve([new URL(site), new URL(api)]);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
      child.on("exit", () => reject(new Error(`The server did not start: ${output}`)));
    });
  }

  const [site, api] = await start("0", "0");

  async function kill() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
    while (await isListening(site)) await sleep(50);
  }

  return {
    addresses: {
      origin: site.origin,
      api: api.origin,
      key: openDataFolder(dataFolder).platformKey,
    },
    kill,
    async killAndRestart() {
      await kill();
      await start(site.port, api.port);
    },
  };
}
