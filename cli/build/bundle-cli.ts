import { build } from "esbuild";

await build({
  entryPoints: ["cli/main.ts"],
  outdir: "build/cli",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  // The package's own dependencies. The rest are bundled, so that installing it fetches less.
  external: ["fs-native-extensions", "miniflare", "sharp", "wrangler", "yaml", "zod"],
  // Some of those are CommonJS, and ask for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
