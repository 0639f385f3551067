import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, whenChanged } from "./checkout.js";

const SOURCES = `app cli locales public workers package-lock.json remix.config.ts tsconfig.json
  vite.config.ts wrangler.toml`.split(/\s+/);

/** @returns {void} */
function ensureInstalled() {
  whenChanged("node_modules/.sufra-installed", ["package-lock.json"], () => {
    console.error("Installing dependencies…");
    run("npm ci --include=dev");
  });
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  buildIfChanged();
}

/** @returns {void} */
export function buildIfChanged() {
  if (!existsSync(join(ROOT, "node_modules/vite"))) return;
  whenChanged("build/.built", SOURCES, () => {
    console.error("Building…");
    rmSync(join(ROOT, "build"), { recursive: true, force: true });
    run("npm run --silent build:all");
  });
}
