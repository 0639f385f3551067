import { buildIfChanged, ensureBuilt } from "./ensure-built.js";

// npm runs this after an install, which is how a package from a git address gets built.
if (process.argv.includes("--installed")) buildIfChanged();
else ensureBuilt();
