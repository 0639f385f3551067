import { build } from "esbuild";
import type { Plugin } from "vite";

const INLINE_SCRIPT = "?inline-script";

/** Builds the whole worker and not Remix alone, so that the two share one copy of each module. */
export function storefrontEntry(): Plugin {
  return {
    name: "sufra:storefront-entry",
    enforce: "post",
    config: (_config, { isSsrBuild }) =>
      isSsrBuild ? { build: { rollupOptions: { input: "workers/storefront/index.ts" } } } : {},
  };
}

/** `import code from "./file?inline-script"` gives that file as a minified classic script. */
export function inlineScripts(target: string[]): Plugin {
  return {
    name: "sufra:inline-scripts",
    enforce: "pre",
    async load(id): Promise<string | undefined> {
      if (!id.endsWith(INLINE_SCRIPT)) return undefined;
      const file = id.slice(0, -INLINE_SCRIPT.length);
      this.addWatchFile(file);
      const options = { bundle: true, minify: true, write: false, format: "iife" } as const;
      const { outputFiles } = await build({ ...options, entryPoints: [file], target });
      return `export default ${JSON.stringify(outputFiles[0]?.text)}`;
    },
  };
}
