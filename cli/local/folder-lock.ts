import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";

/** The operating system holds it, and lets go however its process ends. */
export interface FolderLock {
  readonly descriptor: number;
  release(): void;
}

const FILE = "lock";

/** Nothing, if another process has the folder. */
export function tryLockFolder(folder: string): FolderLock | undefined {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(folder, FILE), "a", 0o600);
  const release = (): void => closeSync(descriptor);
  if (tryLock(descriptor)) return { descriptor, release };
  release();
  return undefined;
}

/** The same under any path to the folder, and different in a copy of it. */
export function identityOf(folder: string): string {
  const { dev, ino } = statSync(join(folder, FILE), { bigint: true });
  return `${dev}:${ino}`;
}
