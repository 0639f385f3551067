import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import { defineConfig, type UserConfig } from "vite";
import { chunkNamer } from "./cli/build/chunks";
import { messageKeys } from "./cli/build/message-keys";
import { serviceWorker } from "./cli/build/service-worker";
import { inlineScripts, storefrontEntry } from "./cli/build/vite-plugins";
import remixConfig from "./remix.config";

const BROWSERS = ["chrome90", "safari15"];

export default defineConfig(
  async ({ command, isSsrBuild }): Promise<UserConfig> => ({
    plugins: [
      remix(remixConfig),
      storefrontEntry(),
      inlineScripts(BROWSERS),
      messageKeys(),
      serviceWorker(BROWSERS),
    ],
    resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
    // Without this, the worker would be bundled with React's development build.
    define: isSsrBuild ? { "process.env.NODE_ENV": '"production"' } : {},
    build: {
      target: isSsrBuild ? "es2022" : BROWSERS,
      cssTarget: BROWSERS,
      cssMinify: true,
      reportCompressedSize: false,
      minify: !isSsrBuild && "terser",
      // Wrangler makes a module of each WebAssembly file.
      rollupOptions: isSsrBuild
        ? { external: [/\.wasm$/] }
        : { output: { manualChunks: await chunkNamer() } },
    },
    ssr:
      command === "build"
        ? {
            noExternal: true,
            resolve: { conditions: ["workerd", "worker", "module", "production"] },
          }
        : {},
  }),
);
