#!/usr/bin/env node
// Plain JavaScript with no dependencies, since on a fresh clone nothing is installed yet.
import { existsSync } from "node:fs";

// An installed package comes built, and has no source.
const builder = new URL("build/ensure-built.js", import.meta.url);
if (existsSync(builder)) (await import(builder.href)).ensureBuilt();
await import(new URL("../build/cli/main.js", import.meta.url).href);
