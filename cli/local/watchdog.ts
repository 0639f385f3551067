import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { FolderLock } from "./folder-lock";

/** `read` returns when this process's end of the pipe closes, which it does however the process ends. */
const KILL_WHEN_ORPHANED = 'read -r _; kill -9 "$0"';

/**
 * Ends the workerd that `start` spawns if this process is killed. Alone, it would go on serving with no
 * cron and no pictures. Windows ends a process's children by itself.
 */
export async function withWatchdog<Started>(
  lock: FolderLock | undefined,
  start: () => Promise<Started>,
): Promise<Started> {
  if (process.platform === "win32") return start();
  // Miniflare does not give out its child, so Node is asked.
  const onChild = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => child.spawnargs[1] === "serve" && watch(child, lock));
  };
  subscribe("child_process", onChild);
  try {
    return await start();
  } finally {
    unsubscribe("child_process", onChild);
  }
}

function watch(workerd: ChildProcess, lock: FolderLock | undefined): void {
  const watchdog = spawn("/bin/sh", ["-c", KILL_WHEN_ORPHANED, String(workerd.pid)], {
    // It shares the lock, so that the folder is free only once workerd has been ended.
    stdio: ["pipe", "ignore", "ignore", lock?.descriptor ?? "ignore"],
  });
  // Its id may be given to another process after this.
  workerd.once("exit", () => watchdog.kill("SIGKILL"));
}
