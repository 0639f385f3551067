import { resolve } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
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
      // esbuild spells `?.` out for Chrome 90, over a bug in spread calls that these scripts do not make.
      const supported = { "optional-chain": true };
      const { outputFiles } = await build({ ...options, entryPoints: [file], target, supported });
      const { code } = await minify(outputFiles[0]?.text ?? "", {
        module: true,
        ecma: 2020,
        compress: { passes: 2 },
      });
      return `export default ${JSON.stringify(code)}`;
    },
  };
}

/** Lucide's own wrapper writes nine attributes on each icon, and takes three components to do it. */
export function plainIcons(): Plugin {
  return {
    name: "sufra:plain-icons",
    enforce: "pre",
    apply: "build",
    resolveId: (id, importer) =>
      id === "../createLucideIcon.mjs" && importer?.includes("lucide-react")
        ? resolve("app/ui/create-icon.tsx")
        : undefined,
  };
}
