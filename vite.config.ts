import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import { defineConfig } from "vite";
import { messageKeys } from "./cli/build/message-keys";
import { inlineScripts, storefrontEntry } from "./cli/build/vite-plugins";
import remixConfig from "./remix.config";

const BROWSERS = ["chrome90", "safari15"];

// Rollup would make two dozen small files of these, and each costs a slow phone a round trip.
function sharedChunk(id: string): string | undefined {
  if (
    /node_modules\/(@remix-run|react(-dom|-router|-router-dom)?|scheduler|turbo-stream)\//.test(id)
  )
    return "framework";
  return /lucide-react|\/app\/(ui|features\/(shell|cart|errors|venue))\//.test(id)
    ? "shell"
    : undefined;
}

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [remix(remixConfig), storefrontEntry(), inlineScripts(BROWSERS), messageKeys()],
  resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
  // Without this, the worker would be bundled with React's development build.
  define: isSsrBuild ? { "process.env.NODE_ENV": '"production"' } : {},
  build: {
    target: isSsrBuild ? "es2022" : BROWSERS,
    cssTarget: BROWSERS,
    cssMinify: true,
    rollupOptions: isSsrBuild ? {} : { output: { manualChunks: sharedChunk } },
  },
  ssr:
    command === "build"
      ? { noExternal: true, resolve: { conditions: ["workerd", "worker", "module", "production"] } }
      : {},
}));
